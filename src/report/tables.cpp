#include "report/tables.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <set>
#include <span>

#include "base/text.h"
#include "report/report.h"

namespace seabattle::report {
namespace {

// Wider cross tables wrap in a terminal.
constexpr std::size_t kWidestCrossTable = 12;

std::string misses_text(const Misses& misses) {
  const std::optional<Misses::Estimate> estimate = misses.estimate();
  return estimate ? fmt::format("{}{:.1f}", estimate->at_least ? "≥" : "", estimate->mean) : "-";
}

int forfeits_of(const PlayerResults& player) {
  int all = 0;
  for (const auto& [reason, count] : player.forfeits) all += count;
  return all;
}

int forfeits_of(const PlayerResults& player, Reason reason) {
  return player.forfeits.contains(reason) ? player.forfeits.at(reason) : 0;
}

std::vector<std::string> row_for(const Standings& standings, const PlayerResults& player,
                                 std::initializer_list<std::string> cells = {}) {
  std::vector<std::string> row{std::to_string(&player - standings.players.data() + 1), player.name};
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

/// Quoted, and with an apostrophe before anything that a spreadsheet would run as a formula.
std::string csv_text(const std::string& text) {
  std::string field = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char c : text) field += c == '"' ? std::string("\"\"") : std::string(1, c);
  return field + '"';
}

std::string csv_misses(const Misses& misses) {
  const std::optional<Misses::Estimate> estimate = misses.estimate();
  return estimate ? fmt::format("{:.2f},{:d}", estimate->mean, estimate->at_least) : ",";
}

}  // namespace

std::string signed_elo(double elo) {
  return std::lround(elo) == 0 ? "0" : fmt::format("{:+}", std::lround(elo));
}

TextTable standings_table(const Standings& standings) {
  TextTable table{
      {"#", "Bot", "Elo", "95%", "Games", "Wins", "Score", "Misses", "Cost", "Forfeits"}};
  for (const PlayerResults& player : standings.players) {
    table.push_back(row_for(
        standings, player,
        {signed_elo(player.rating.elo), fmt::format("±{:.0f}", player.rating.margin),
         std::to_string(player.games), std::to_string(player.wins),
         fmt::format("{:.1f}%", 100.0 * player.wins / player.games), misses_text(player.as_shooter),
         misses_text(player.as_placer), std::to_string(forfeits_of(player))}));
  }
  return table;
}

TextTable cross_table(const Standings& standings) {
  const std::size_t count = standings.players.size();
  TextTable table{{"#", "Bot"}};
  for (std::size_t a = 0; a < count; ++a) {
    table.front().push_back(std::to_string(a + 1));
    table.push_back(row_for(standings, standings.players[a]));
    for (std::size_t b = 0; b < count; ++b) {
      const int won = standings.wins[a][b];
      const int lost = standings.wins[b][a];
      table.back().push_back(a == b || won + lost == 0 ? "·" : fmt::format("{}-{}", won, lost));
    }
  }
  return table;
}

TextTable times_table(const Standings& standings) {
  TextTable table{{"#", "Bot", "Mean ms", "99% ms", "Longest ms"}};
  const auto text = [](double ms) { return fmt::format("{:.2f}", ms); };
  for (const PlayerResults& player : standings.players) {
    const Times& times = player.times;
    if (times.empty()) continue;
    table.push_back(row_for(
        standings, player,
        {text(times.mean_ms()), text(times.percentile_ms(0.99)), text(times.longest_ms())}));
  }
  return table;
}

TextTable forfeits_table(const Standings& standings) {
  std::set<Reason> causes;
  for (const PlayerResults& player : standings.players) {
    for (const auto& [reason, count] : player.forfeits) causes.insert(reason);
  }
  TextTable table{{"#", "Bot"}};
  for (const Reason reason : causes) table.front().emplace_back(kReasonNames[reason]);
  for (const PlayerResults& player : standings.players) {
    if (player.forfeits.empty()) continue;
    table.push_back(row_for(standings, player));
    for (const Reason reason : causes)
      table.back().push_back(std::to_string(forfeits_of(player, reason)));
  }
  return table;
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

std::string to_text(const Standings& standings) {
  std::string text =
      fmt::format("{}: {}, {}\n\n", standings.title, counted(std::ssize(standings.players), "bot"),
                  counted(standings.games, "game"));
  text += aligned(standings_table(standings));
  text += "Misses: what it needs to sink a fleet. Cost: what others need to sink its fleet.\n";
  text += standings.players.size() <= kWidestCrossTable
              ? "\nWins and losses\n" + aligned(cross_table(standings))
              : "\nThe cross table is too wide to show here; --html, --csv and --json have it.\n";
  if (const TextTable table = forfeits_table(standings); table.size() > 1)
    text += "\nForfeits, and each bot's first\n" + aligned(table);
  for (const PlayerResults& player : standings.players) {
    if (!player.first_forfeit.empty()) text += player.first_forfeit + '\n';
  }
  if (const TextTable table = times_table(standings); table.size() > 1)
    text += "\nTime for a shot\n" + aligned(table);
  for (const std::string& sentence : caveats(standings)) text += "\n" + sentence + "\n";
  return text;
}

std::string to_csv(const Standings& standings) {
  std::string text =
      "rank,name,elo,elo_low,elo_high,games,wins,misses_as_shooter,shooter_at_least,"
      "misses_as_placer,placer_at_least,mean_ms,p99_ms,longest_ms";
  const auto causes = std::span(kReasonNames.spellings).subspan(1);
  text += fmt::format(",{}", fmt::join(causes, ","));
  for (const PlayerResults& rival : standings.players)
    text += "," + csv_text("wins against " + rival.name);
  text += "\r\n";

  for (std::size_t i = 0; i < standings.players.size(); ++i) {
    const PlayerResults& player = standings.players[i];
    const auto [elo, margin] = player.rating;
    text += fmt::format("{},{},{:.1f},{:.1f},{:.1f},{},{},{},{},", i + 1, csv_text(player.name),
                        elo, elo - margin, elo + margin, player.games, player.wins,
                        csv_misses(player.as_shooter), csv_misses(player.as_placer));
    text += player.times.empty()
                ? ",,"
                : fmt::format("{:.3f},{:.3f},{:.3f}", player.times.mean_ms(),
                              player.times.percentile_ms(0.99), player.times.longest_ms());
    for (const std::string_view cause : causes) {
      text += fmt::format(",{}", forfeits_of(player, *kReasonNames.find(cause)));
    }
    text += fmt::format(",{}\r\n", fmt::join(standings.wins[i], ","));
  }
  return text;
}

}  // namespace seabattle::report
