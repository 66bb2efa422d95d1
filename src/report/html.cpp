#include <fmt/format.h>

#include <cmath>
#include <functional>

#include "base/text.h"
#include "page_assets.h"
#include "report/charts.h"
#include "report/report.h"
#include "report/report_json.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

// More would make a page that a browser can hardly open.
constexpr std::size_t kWidestOnPage = 200;
constexpr std::size_t kFewShown = 100;

constexpr std::string_view kReplaySection = R"(<section id="replay" hidden><h2>Replays</h2>
<p class="note">For each pairing, the first game of each outcome.</p>
<p class="controls"><select id="left" aria-label="Bot"></select> against
<select id="right" aria-label="Opponent"></select> <select id="game" aria-label="Game"></select></p>
<div class="fields"><figure><figcaption></figcaption><div class="field"></div></figure>
<figure><figcaption></figcaption><div class="field"></div></figure></div>
<p class="controls"><button id="start">Start</button><button id="back">Back</button>
<input id="shot" type="range" min="0" aria-label="Shot">
<button id="next">Next</button><button id="end">End</button></p>
<p id="status" aria-live="polite"></p><pre id="detail"></pre></section>
)";

/// The attributes of a cell, by its row and column in the table's body.
using Decorate = std::function<std::string(std::size_t, std::size_t)>;

std::string table_html(std::string_view id, const TextTable& table, const Decorate& decorate = {}) {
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

std::string section(std::string_view heading, std::string_view note, const std::string& body) {
  return fmt::format("<section><h2>{}</h2><p class=\"note\">{}</p>\n{}</section>\n", heading, note,
                     body);
}

/// The players that a section with a picture or a column for each has room for.
struct Shown {
  std::span<const PlayerResults> players;
  std::string note;  ///< Empty if they are all.
};

Shown best_players(const Standings& standings, std::size_t most) {
  if (standings.players.size() <= most) return {standings.players};
  return {std::span(standings.players).first(most),
          fmt::format(" Only the best {} are shown.", most)};
}

std::string cross_table_html(std::span<const PlayerResults> players) {
  std::vector<HeadToHead> results;
  return table_html("cross", cross_table(players), [&](std::size_t row, std::size_t column) {
    if (column == 0) results = players[row].against_first(players.size());
    if (column < 2) return std::string();
    const HeadToHead& result = results[column - 2];
    const double games = result.wins + result.losses;
    if (games == 0) return std::string();
    const double lead = (result.wins / games) - 0.5;
    return fmt::format(R"( class="{}" style="--lead:{:.2f}")", lead < 0 ? "behind" : "ahead",
                       std::abs(lead));
  });
}

std::string first_forfeits_html(const Standings& standings) {
  std::string html = R"(<h3>Each bot's first forfeit</h3><dl id="first-forfeits">)";
  for (const PlayerResults& player : standings.players) {
    if (player.forfeits.empty()) continue;
    html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(player.name),
                        escaped(player.first_forfeit));
  }
  return html + "</dl>\n";
}

std::string habits_html(std::span<const PlayerResults> players) {
  std::string html = R"(<div class="habits">)";
  for (const PlayerResults& player : players) {
    html += fmt::format(
        R"(<article><h3>{}</h3><figure class="ships">{}<figcaption>Ships</figcaption></figure>)"
        R"(<figure class="shots">{}<figcaption>Shots</figcaption></figure></article>)",
        escaped(player.name), heat_map(player.ships_at, player.fleets, "Where its ships stand"),
        heat_map(player.opening_shots_at, player.openings, "Where it shoots first"));
  }
  return html + "</div>\n";
}

}  // namespace

std::string to_html(const Standings& standings) {
  std::string html = fmt::format(
      R"(<!doctype html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
<title>{0}</title><style>{1}</style></head>
<body><header><h1>{0}</h1><p class="note">Sea Battle · {2} · {3}</p></header>
)",
      escaped(standings.title), kPageStyle, counted(std::ssize(standings.players), "bot"),
      counted(standings.games, "game"));
  for (const std::string& sentence : caveats(standings)) {
    html += "<p class=\"caveat\">" + escaped(sentence) + "</p>\n";
  }
  html +=
      section("Standings",
              "<b>Misses</b> is what a bot needs to sink a fleet: fewer is better. <b>Cost</b> is "
              "what others need to sink its fleet: more is better.",
              table_html("standings", standings_table(standings)));
  const Shown drawn =
      best_players(standings, standings.is_large() ? kFewShown : standings.players.size());
  const Shown crossed = best_players(standings, standings.is_large() ? kFewShown : kWidestOnPage);
  html +=
      section("Ratings",
              "Elo with 95% intervals; the field's mean is 0. A lead of 100 wins 64% of games." +
                  drawn.note,
              rating_plot(drawn.players));
  html += section("Cross table",
                  "Wins and losses of the row's bot, against the bots in the same order. Choose a "
                  "result to replay its games." +
                      crossed.note,
                  cross_table_html(crossed.players));
  html += kReplaySection;
  if (const TextTable table = forfeits_table(standings); table.size() > 1) {
    html +=
        section("Forfeits", "Games lost by breaking the protocol. The replays show what happened.",
                table_html("forfeits", table) + first_forfeits_html(standings));
  }
  html += section("Habits",
                  fmt::format("Where each bot puts its ships, and fires its first {} shots. The "
                              "strongest colour is its favourite cell.{}",
                              kOpeningShots, drawn.note),
                  habits_html(drawn.players));
  if (const TextTable table = times_table(standings); table.size() > 1) {
    html += section("Time for a shot", "From the referee's request to the answer.",
                    table_html("times", table));
  }
  return html + R"(<script id="samples" type="application/json">)" + samples_json(standings) +
         "</script>\n<script type=\"module\">" + std::string(kPageScript) +
         "</script></body></html>\n";
}

}  // namespace seabattle::report
