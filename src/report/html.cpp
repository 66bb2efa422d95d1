#include <fmt/format.h>

#include <cmath>

#include "base/text.h"
#include "report/charts.h"
#include "report/page.h"
#include "report/report.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

// More would make a page that a browser can hardly open.
constexpr std::size_t kWidestOnPage = 200;
constexpr std::size_t kFewShown = 100;

/// The players that a section with a picture or a column for each has room for.
struct Shown {
  std::span<const PlayerResults> players;
  std::string note;  ///< Empty if they are all.
};

Shown best_players(const Standings& standings, std::size_t most, const PageVoice& page) {
  if (standings.players.size() <= most) return {standings.players};
  return {std::span(standings.players).first(most),
          ' ' + page.tr("Only the best %1 are shown.", most)};
}

std::string cross_table_html(std::span<const PlayerResults> players, const Voice& voice) {
  std::vector<HeadToHead> results;
  return table_html("cross", cross_table(players, voice), [&](std::size_t row, std::size_t column) {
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

std::string first_forfeits_html(const Standings& standings, const PageVoice& page) {
  std::string html = fmt::format(R"(<h3>{}</h3><dl id="first-forfeits" lang="en">)",
                                 page.tr("Each bot's first forfeit"));
  for (const PlayerResults& player : standings.players) {
    if (player.forfeits.empty()) continue;
    html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(player.name),
                        escaped(player.first_forfeit));
  }
  return html + "</dl>\n";
}

std::string habits_html(std::span<const PlayerResults> players, const PageVoice& page) {
  std::string html = R"(<div class="habits">)";
  for (const PlayerResults& player : players) {
    html += fmt::format(
        R"(<article><h3>{}</h3><figure class="ships">{}<figcaption>{}</figcaption></figure>)"
        R"(<figure class="shots">{}<figcaption>{}</figcaption></figure></article>)",
        escaped(player.name),
        heat_map(player.ships_at, player.fleets, page.plain.tr("Where its ships stand")),
        page.tr("Ships"),
        heat_map(player.opening_shots_at, player.openings, page.plain.tr("Where it shoots first")),
        page.tr("Shots"));
  }
  return html + "</div>\n";
}

}  // namespace

std::string standings_sections(const Standings& standings, const Voice& voice) {
  const PageVoice page{voice};
  const Shown drawn =
      best_players(standings, standings.is_large() ? kFewShown : standings.players.size(), page);
  const Shown crossed =
      best_players(standings, standings.is_large() ? kFewShown : kWidestOnPage, page);
  std::string html = section(
      page.tr("Standings"),
      voice.tr("<b>Misses</b> is what a bot needs to sink a fleet: fewer is better. <b>Cost</b> is "
               "what others need to sink its fleet: more is better."),
      table_html("standings", standings_table(standings, voice)));
  html += section(
      page.tr("Ratings"),
      page.tr("Elo with 95% intervals; the field's mean is 0. A lead of 100 wins 64% of games.") +
          drawn.note,
      rating_plot(drawn.players, voice.tr("Ratings with 95% intervals")));
  html += section(
      page.tr("Cross table"),
      page.tr("Wins and losses of the row's bot, against the bots in the same order. Choose a "
              "result to replay its games.") +
          crossed.note,
      cross_table_html(crossed.players, voice));
  html += replay_section(
      standings,
      page.tr("For each pairing, the first game of each outcome, as far as the page has room."),
      voice);
  if (const TextTable table = forfeits_table(standings, voice); table.size() > 1) {
    html += section(page.tr("Forfeits"),
                    page.tr("Games lost by breaking the protocol. The replays show what happened."),
                    table_html("forfeits", table) + first_forfeits_html(standings, page));
  }
  html += section(page.tr("Habits"),
                  page.tr("Where each bot puts its ships, and fires its first %1 shots. The "
                          "strongest colour is its favourite cell.",
                          kOpeningShots) +
                      drawn.note,
                  habits_html(drawn.players, page));
  if (const TextTable table = times_table(standings, voice); table.size() > 1) {
    html +=
        section(page.tr("Time for a shot"), page.tr("From the referee's request to the answer."),
                table_html("times", table));
  }
  return html;
}

std::string to_html(const Standings& standings) {
  std::string body;
  for (const std::string& sentence : caveats(standings)) {
    body += "<p class=\"caveat\">" + escaped(sentence) + "</p>\n";
  }
  return whole_page(
      standings.title,
      counted(std::ssize(standings.players), "bot") + " · " + counted(standings.games, "game"),
      body + standings_sections(standings, Voice::english()), Voice::english());
}

}  // namespace seabattle::report
