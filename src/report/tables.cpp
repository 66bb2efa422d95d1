#include "report/tables.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "base/percent.h"
#include "base/text.h"
#include "report/report.h"

namespace seabattle::report {
namespace {

// Wider cross tables wrap in a terminal.
constexpr std::size_t kWidestCrossTable = 12;

std::string misses_text(const Misses& misses, const RuleSet& rules) {
  const std::optional<Misses::Estimate> estimate =
      misses.estimate(counts_shots(rules) ? rules.ship_cells() : 0);
  return estimate ? fmt::format("{}{:.1f}", estimate->at_least ? "≥" : "", estimate->mean) : "-";
}

int forfeits_of(const PlayerResults& player) {
  int all = 0;
  for (const auto& [reason, count] : player.forfeits) all += count;
  return all;
}

std::vector<std::string> row_for(const PlayerResults& player,
                                 std::initializer_list<std::string> cells = {}) {
  std::vector<std::string> row{std::to_string(player.rank), player.name};
  row.insert(row.end(), cells);
  return row;
}

std::string aligned(const TextTable& table) {
  std::vector<std::size_t> widths(table.front().size());
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i)
      widths[i] = std::max(widths[i], decode_utf8(row[i]).size());
  }
  std::string text;
  for (const auto& row : table) {
    for (std::size_t i = 0; i < row.size(); ++i) {
      const std::string padding(widths[i] - decode_utf8(row[i]).size(), ' ');
      text += (i == 0 ? "" : "  ") + (i == 1 ? row[i] + padding : padding + row[i]);
    }
    while (text.ends_with(' ')) text.pop_back();
    text += '\n';
  }
  return text;
}

}  // namespace

std::string signed_elo(double elo) {
  return std::lround(elo) == 0 ? "0" : fmt::format("{:+}", std::lround(elo));
}

TextTable standings_table(const Standings& standings, const Voice& voice) {
  const RuleSet& rules = standings.rules;
  const std::string effort = counts_shots(rules) ? voice.tr("Shots") : voice.tr("Misses");
  TextTable table{{"#", voice.tr("Bot"), voice.tr("Elo"), "95%", voice.tr("Games"),
                   voice.tr("Wins"), voice.tr("Score"), effort, voice.tr("Cost"),
                   voice.tr("Forfeits")}};
  for (const PlayerResults& player : standings.players) {
    table.push_back(row_for(
        player, {signed_elo(player.rating.elo), fmt::format("±{:.0f}", player.rating.margin),
                 std::to_string(player.games), std::to_string(player.wins),
                 percent(static_cast<double>(player.wins) / player.games, 1) + "%",
                 misses_text(player.as_shooter, rules), misses_text(player.as_placer, rules),
                 std::to_string(forfeits_of(player))}));
  }
  return table;
}

TextTable cross_table(std::span<const PlayerResults> players, const Voice& voice) {
  TextTable table{{"#", voice.tr("Bot")}};
  for (const PlayerResults& player : players) {
    table.front().push_back(std::to_string(player.rank));
    table.push_back(row_for(player));
    for (const HeadToHead& result : player.against_first(players.size())) {
      const bool met = result.wins + result.losses > 0;
      table.back().push_back(met ? fmt::format("{}-{}", result.wins, result.losses) : "·");
    }
  }
  return table;
}

TextTable times_table(const Standings& standings, const Voice& voice) {
  TextTable table{
      {"#", voice.tr("Bot"), voice.tr("Mean ms"), voice.tr("99% ms"), voice.tr("Longest ms")}};
  const auto text = [](double ms) { return fmt::format("{:.2f}", ms); };
  for (const PlayerResults& player : standings.players) {
    const Times& times = player.times;
    if (times.empty()) continue;
    table.push_back(row_for(player, {text(times.mean_ms()), text(times.percentile_ms(0.99)),
                                     text(times.longest_ms())}));
  }
  return table;
}

Phrase times_heading(const RuleSet& rules) {
  return rules.turn() == Turn::salvo ? phrase("Time for a salvo") : phrase("Time for a shot");
}

Phrase describe(Reason reason) {
  switch (reason) {
    case Reason::timeout: return phrase("timeout");
    case Reason::crash: return phrase("crash");
    case Reason::bad_fleet: return phrase("bad-fleet");
    case Reason::bad_shot: return phrase("bad-shot");
    case Reason::repeated_shot: return phrase("repeated-shot");
    default: return joined({std::string(kReasonNames[reason])});  // No referee gives these.
  }
}

TextTable forfeits_table(const Standings& standings, const Voice& voice) {
  std::set<Reason> causes;
  for (const PlayerResults& player : standings.players) {
    for (const auto& [reason, count] : player.forfeits) causes.insert(reason);
  }
  TextTable table{{"#", voice.tr("Bot")}};
  for (const Reason reason : causes) table.front().push_back(voice.say(describe(reason)));
  for (const PlayerResults& player : standings.players) {
    if (player.forfeits.empty()) continue;
    table.push_back(row_for(player));
    for (const Reason reason : causes)
      table.back().push_back(std::to_string(player.forfeits_by(reason)));
  }
  return table;
}

bool names_rules(std::span<const Standings> all) {
  return std::ranges::any_of(all, [](const Standings& each) { return !each.rules.is_classic(); });
}

std::vector<std::string> caveats(const Standings& standings) {
  std::vector<std::string> sentences;
  if (standings.duplicates > 0) {
    sentences.push_back("Dropped " + counted(standings.duplicates, "duplicate game") + ".");
  }
  for (const Coverage::Gap& gap : standings.gaps) {
    sentences.push_back(fmt::format("\"{}\" is missing {}: {}.", gap.tournament,
                                    counted(gap.games, "game"), fmt::join(gap.what, "; ")));
  }
  return sentences;
}

namespace {

std::string standings_text(const Standings& standings, bool with_rules) {
  const Voice& voice = Voice::english();
  std::string text = fmt::format(
      "{}{}: {}, {}\n\n", standings.title, with_rules ? " under " + standings.rules.name() : "",
      counted(std::ssize(standings.players), "bot"), counted(standings.games, "game"));
  text += aligned(standings_table(standings, voice));
  text += counts_shots(standings.rules) ? "Shots" : "Misses";
  text += ": what it needs to sink a fleet. Cost: what others need to sink its fleet.\n";
  if (standings.players.size() <= kWidestCrossTable) {
    text += "\nWins and losses\n" + aligned(cross_table(standings.players, voice));
  } else if (standings.is_large()) {
    text += "\nThe cross table is too large to show; --json lists the pairs that met.\n";
  } else {
    text += "\nThe cross table is too wide to show here; --html, --csv and --json have it.\n";
  }
  if (const TextTable table = forfeits_table(standings, voice); table.size() > 1)
    text += "\nForfeits, and each bot's first\n" + aligned(table);
  for (const PlayerResults& player : standings.players) {
    if (!player.first_forfeit.empty()) text += player.first_forfeit + '\n';
  }
  if (const TextTable table = times_table(standings, voice); table.size() > 1)
    text += "\n" + voice.say(times_heading(standings.rules)) + "\n" + aligned(table);
  for (const std::string& sentence : caveats(standings)) text += "\n" + sentence + "\n";
  return text;
}

}  // namespace

std::string to_text(std::span<const Standings> all) {
  const bool with_rules = names_rules(all);
  std::string text;
  for (const Standings& standings : all) {
    text += (text.empty() ? "" : "\n\n") + standings_text(standings, with_rules);
  }
  return text;
}

}  // namespace seabattle::report
