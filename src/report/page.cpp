#include "report/page.h"

#include <fmt/format.h>

#include "page_assets.h"
#include "report/report_json.h"

namespace seabattle::report {
namespace {

std::string id_suffix(int part) { return part == 0 ? "" : fmt::format("-{}", part + 1); }

}  // namespace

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

std::string named(std::string_view name, int part) {
  return fmt::format(R"(class="{0}" id="{0}{1}")", name, id_suffix(part));
}

std::string table_html(std::string_view attributes, const TextTable& table,
                       const Decorate& decorate) {
  std::string html = fmt::format(R"(<div class="scroll"><table {}><thead><tr>)", attributes);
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

std::string rules_note(const RuleSet& rules, const Voice& voice) {
  if (rules.is_classic()) return "";
  return fmt::format("<p class=\"rules\">{} <code>{}</code></p>\n",
                     PageVoice{voice}.tr("The rules are %1.", rules.name()), rules.pairs());
}

std::string replay_section(const Standings& standings, std::string_view note, const Voice& voice,
                           int part) {
  const PageVoice page{voice};
  const auto name = [part](std::string_view element) { return named(element, part); };
  const auto select = [&](std::string_view element, const std::string& label) {
    return fmt::format(R"(<select {} aria-label="{}"></select>)", name(element), label);
  };
  const auto button = [&](std::string_view element, const std::string& label) {
    return fmt::format("<button {}>{}</button>", name(element), label);
  };
  std::string html = fmt::format(
      R"(<section {} hidden><h2>{}</h2><p class="note">{}</p>
<p class="controls">{} {}
{} {}</p>
<div class="fields"><figure><figcaption></figcaption><div class="field"></div></figure>
<figure><figcaption></figcaption><div class="field"></div></figure></div>
)",
      name("replay"), page.tr("Replays"), note, select("left", page.tr("Bot")), page.tr("against"),
      select("right", page.tr("Opponent")), select("game", page.tr("Game")));
  html +=
      fmt::format(R"(<p class="controls">{}{}
<input {} type="range" min="0" aria-label="{}">
{}{}</p>
)",
                  button("start", page.tr("Start")), button("back", page.tr("Back")), name("shot"),
                  page.tr("Shot"), button("next", page.tr("Next")), button("end", page.tr("End")));
  // A grade has a badge whose class is "status".
  html +=
      fmt::format(R"(<p id="status{}" aria-live="polite"></p><pre {} lang="en"></pre>
<script {} type="application/json">{}</script></section>
)",
                  id_suffix(part), name("detail"), name("samples"), samples_json(standings, voice));
  return part == 0 ? html + fmt::format("<script type=\"module\">{}</script>\n", kPageScript)
                   : html;
}

}  // namespace seabattle::report
