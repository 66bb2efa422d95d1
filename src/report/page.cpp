#include "report/page.h"

#include <fmt/format.h>

#include "page_assets.h"
#include "report/report_json.h"

namespace seabattle::report {

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    if (std::string_view("<>&\"'").find(c) == std::string_view::npos) {
      safe += c;
    } else {
      safe += fmt::format("&#{};", static_cast<int>(c));
    }
  }
  return safe;
}

std::string whole_page(std::string_view title, std::string_view subtitle, std::string_view body,
                       const Voice& voice) {
  return fmt::format(
      R"(<!doctype html>
<html lang="{4}"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head>
<body><header><h1>{0}</h1><p class="note">{5} · {2}</p></header>
{3}</body></html>
)",
      escaped(title), kPageStyle, subtitle, body, voice.language, voice.tr("Sea Battle"));
}

std::string section(std::string_view heading, std::string_view note, std::string_view body) {
  return fmt::format("<section><h2>{}</h2><p class=\"note\">{}</p>\n{}</section>\n", heading, note,
                     body);
}

std::string table_html(std::string_view id, const TextTable& table, const Decorate& decorate) {
  std::string html = fmt::format(R"(<div class="scroll"><table id="{}"><thead><tr>)", id);
  for (const std::string& heading : table.front()) html += "<th>" + escaped(heading) + "</th>";
  html += "</tr></thead><tbody>\n";
  for (std::size_t row = 1; row < table.size(); ++row) {
    html += "<tr>";
    for (std::size_t column = 0; column < table[row].size(); ++column) {
      html += fmt::format("<td{}>{}</td>", decorate ? decorate(row - 1, column) : "",
                          escaped(table[row][column]));
    }
    html += "</tr>\n";
  }
  return html + "</tbody></table></div>\n";
}

std::string replay_section(const Standings& standings, std::string_view note, const Voice& voice) {
  const PageVoice page{voice};
  return fmt::format(
      R"(<section id="replay" hidden><h2>{}</h2><p class="note">{}</p>
<p class="controls"><select id="left" aria-label="{}"></select> {}
<select id="right" aria-label="{}"></select> <select id="game" aria-label="{}"></select></p>
<div class="fields"><figure><figcaption></figcaption><div class="field"></div></figure>
<figure><figcaption></figcaption><div class="field"></div></figure></div>
<p class="controls"><button id="start">{}</button><button id="back">{}</button>
<input id="shot" type="range" min="0" aria-label="{}">
<button id="next">{}</button><button id="end">{}</button></p>
<p id="status" aria-live="polite"></p><pre id="detail" lang="en"></pre></section>
<script id="samples" type="application/json">{}</script>
<script type="module">{}</script>
)",
      page.tr("Replays"), note, page.tr("Bot"), page.tr("against"), page.tr("Opponent"),
      page.tr("Game"), page.tr("Start"), page.tr("Back"), page.tr("Shot"), page.tr("Next"),
      page.tr("End"), samples_json(standings, voice), kPageScript);
}

}  // namespace seabattle::report
