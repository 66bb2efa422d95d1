#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "base/text.h"
#include "report/report.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

constexpr auto kCauses = std::span(kReasonNames.spellings).subspan(1);

std::string csv_misses(const Misses& misses) {
  const std::optional<Misses::Estimate> estimate = misses.estimate();
  return estimate ? fmt::format("{:.2f},{:d}", estimate->mean, estimate->at_least) : ",";
}

std::string csv_times(const Times& times) {
  if (times.empty()) return ",,";
  return fmt::format("{:.3f},{:.3f},{:.3f}", times.mean_ms(), times.percentile_ms(0.99),
                     times.longest_ms());
}

std::string csv_shots(const Misses& misses, const RuleSet& rules) {
  const std::optional<Misses::Estimate> estimate = misses.estimate(rules.ship_cells());
  return estimate ? fmt::format("{:.2f}", estimate->mean) : "";
}

std::string csv_player(const PlayerResults& player) {
  const auto [elo, margin] = player.rating;
  std::string text = fmt::format("{},{},{:.1f},{:.1f},{:.1f},{},{},{},{},{}", player.rank,
                                 csv_text(player.name), elo, elo - margin, elo + margin,
                                 player.games, player.wins, csv_misses(player.as_shooter),
                                 csv_misses(player.as_placer), csv_times(player.times));
  for (const std::string_view cause : kCauses) {
    text += fmt::format(",{}", player.forfeits_by(*kReasonNames.find(cause)));
  }
  return text;
}

/// Each rule set has columns of its own, which are empty in the others' rows.
std::string wins_headings(std::span<const Standings> all) {
  std::string text;
  for (const Standings& standings : all) {
    const std::string under = all.size() > 1 ? " under " + standings.rules.name() : "";
    for (const PlayerResults& opponent : standings.players) {
      text += "," + csv_text("wins against " + opponent.name + under);
    }
  }
  return text;
}

std::string csv_wins(const PlayerResults& player, std::size_t opponents) {
  std::string text;
  for (const HeadToHead& result : player.against_first(opponents)) {
    text += "," + std::to_string(result.wins);
  }
  return text;
}

}  // namespace

std::string csv_text(const std::string& text) {
  std::string field = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

std::string to_csv(std::span<const Standings> all) {
  const bool with_rules = names_rules(all);
  std::size_t players = 0;
  for (const Standings& standings : all) players += standings.players.size();
  const bool with_wins = players <= Standings::kMostCrossed;

  // Without the mark, Excel reads the file in the system's old code page.
  std::string text(kByteOrderMark);
  text +=
      "rank,name,elo,elo_low,elo_high,games,wins,misses_as_shooter,shooter_at_least,"
      "misses_as_placer,placer_at_least,mean_ms,p99_ms,longest_ms";
  text += fmt::format(",{}", fmt::join(kCauses, ","));
  if (with_rules) text += ",rules,shots_as_shooter,shots_as_placer";
  if (with_wins) text += wins_headings(all);
  text += "\r\n";

  std::size_t earlier = 0;
  for (const Standings& standings : all) {
    const std::size_t count = standings.players.size();
    const std::string rules = csv_text(standings.rules.name());
    for (const PlayerResults& player : standings.players) {
      text += csv_player(player);
      if (with_rules) {
        text += fmt::format(",{},{},{}", rules, csv_shots(player.as_shooter, standings.rules),
                            csv_shots(player.as_placer, standings.rules));
      }
      if (with_wins) {
        text += std::string(earlier, ',') + csv_wins(player, count) +
                std::string(players - earlier - count, ',');
      }
      text += "\r\n";
    }
    earlier += count;
  }
  return text;
}

}  // namespace seabattle::report
