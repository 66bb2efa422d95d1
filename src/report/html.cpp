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

std::string cross_table_html(std::span<const PlayerResults> players, const Voice& voice, int part) {
  std::vector<HeadToHead> results;
  return table_html(named("cross", part), cross_table(players, voice),
                    [&](std::size_t row, std::size_t column) {
                      if (column == 0) results = players[row].against_first(players.size());
                      if (column < 2) return std::string();
                      const HeadToHead& result = results[column - 2];
                      const double games = result.wins + result.losses;
                      if (games == 0) return std::string();
                      const double lead = (result.wins / games) - 0.5;
                      return fmt::format(R"( class="{}" style="--lead:{:.2f}")",
                                         lead < 0 ? "behind" : "ahead", std::abs(lead));
                    });
}

std::string first_forfeits_html(const Standings& standings, const PageVoice& page, int part) {
  std::string html =
      fmt::format(R"(<h3>{}</h3><dl {} lang="en">)", page.tr("Each bot's first forfeit"),
                  named("first-forfeits", part));
  for (const PlayerResults& player : standings.players) {
    if (player.forfeits.empty()) continue;
    html += fmt::format("<dt>{}</dt><dd>{}</dd>\n", escaped(player.name),
                        escaped(player.first_forfeit));
  }
  return html + "</dl>\n";
}

std::string habits_html(const RuleSet& rules, std::span<const PlayerResults> players,
                        const PageVoice& page) {
  std::string html = R"(<div class="habits">)";
  for (const PlayerResults& player : players) {
    html += fmt::format(
        R"(<article><h3>{}</h3><figure class="ships">{}<figcaption>{}</figcaption></figure>)"
        R"(<figure class="shots">{}<figcaption>{}</figcaption></figure></article>)",
        escaped(player.name),
        heat_map(rules, player.ships_at, player.fleets, page.plain.tr("Where its ships stand")),
        page.tr("Ships"),
        heat_map(rules, player.opening_shots_at, player.openings,
                 page.plain.tr("Where it shoots first")),
        page.tr("Shots"));
  }
  return html + "</div>\n";
}

std::string standings_note(const RuleSet& rules, const Voice& voice) {
  if (counts_shots(rules)) {
    return voice.tr(
        "<b>Shots</b> is what a bot needs to sink a fleet: fewer is better. <b>Cost</b> is "
        "what others need to sink its fleet: more is better.");
  }
  return voice.tr(
      "<b>Misses</b> is what a bot needs to sink a fleet: fewer is better. <b>Cost</b> is "
      "what others need to sink its fleet: more is better.");
}

std::string caveats_html(const Standings& standings) {
  std::string html;
  for (const std::string& sentence : caveats(standings)) {
    html += "<p class=\"caveat\">" + escaped(sentence) + "</p>\n";
  }
  return html;
}

std::string size_of(const Standings& standings) {
  return counted(std::ssize(standings.players), "bot") + " · " + counted(standings.games, "game");
}

std::string page_of_several(std::span<const Standings> all, const Voice& voice) {
  std::string links;
  std::string parts;
  long long games = 0;
  for (int part = 0; part < std::ssize(all); ++part) {
    const Standings& standings = all[part];
    const std::string name = standings.rules.name();
    games += standings.games;
    links += fmt::format("<li><a href=\"#{0}\">{0}</a> · {1}</li>\n", name, size_of(standings));
    parts +=
        fmt::format(R"(<article class="rule-set" id="{0}"><h1>{0}</h1><p class="note">{1} · {2}</p>
<p class="rules"><code>{3}</code></p>
{4}{5}</article>
)",
                    name, escaped(standings.title), size_of(standings), standings.rules.pairs(),
                    caveats_html(standings), standings_sections(standings, voice, part));
  }
  return whole_page(
      kUsualTitle, counted(std::ssize(all), "rule set") + " · " + counted(games, "game"),
      "<nav><p>Each rule set has results of its own.</p><ul>" + links + "</ul></nav>\n" + parts,
      voice);
}

}  // namespace

std::string standings_sections(const Standings& standings, const Voice& voice, int part) {
  const PageVoice page{voice};
  const Shown drawn =
      best_players(standings, standings.is_large() ? kFewShown : standings.players.size(), page);
  const Shown crossed =
      best_players(standings, standings.is_large() ? kFewShown : kWidestOnPage, page);
  std::string html =
      section(page.tr("Standings"), standings_note(standings.rules, voice),
              table_html(named("standings", part), standings_table(standings, voice)));
  html += section(
      page.tr("Ratings"),
      page.tr("Elo with 95% intervals; the field's mean is 0. A lead of 100 wins 64% of games.") +
          drawn.note,
      rating_plot(drawn.players, voice.tr("Ratings with 95% intervals"), part));
  html += section(
      page.tr("Cross table"),
      page.tr("Wins and losses of the row's bot, against the bots in the same order. Choose a "
              "result to replay its games.") +
          crossed.note,
      cross_table_html(crossed.players, voice, part));
  html += replay_section(
      standings,
      page.tr("For each pairing, the first game of each outcome, as far as the page has room."),
      voice, part);
  if (const TextTable table = forfeits_table(standings, voice); table.size() > 1) {
    html += section(
        page.tr("Forfeits"),
        page.tr("Games lost by breaking the protocol. The replays show what happened."),
        table_html(named("forfeits", part), table) + first_forfeits_html(standings, page, part));
  }
  html += section(page.tr("Habits"),
                  page.tr("Where each bot puts its ships, and fires its first %n shot(s). The "
                          "strongest colour is its favourite cell.",
                          opening_shots(standings.rules)) +
                      drawn.note,
                  habits_html(standings.rules, drawn.players, page));
  if (const TextTable table = times_table(standings, voice); table.size() > 1) {
    html += section(page.say(times_heading(standings.rules)),
                    page.tr("From the referee's request to the answer."),
                    table_html(named("times", part), table));
  }
  return html;
}

std::string to_html(std::span<const Standings> all) {
  const Voice& voice = Voice::english();
  if (all.size() != 1) return page_of_several(all, voice);
  const Standings& standings = all.front();
  return whole_page(standings.title, size_of(standings),
                    rules_note(standings.rules, voice) + caveats_html(standings) +
                        standings_sections(standings, voice),
                    voice);
}

}  // namespace seabattle::report
