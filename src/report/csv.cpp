#include <fmt/format.h>
#include <fmt/ranges.h>

#include <span>

#include "base/text.h"
#include "report/report.h"

namespace seabattle::report {
namespace {

std::string csv_misses(const Misses& misses) {
  const std::optional<Misses::Estimate> estimate = misses.estimate();
  return estimate ? fmt::format("{:.2f},{:d}", estimate->mean, estimate->at_least) : ",";
}

std::string csv_times(const Times& times) {
  if (times.empty()) return ",,";
  return fmt::format("{:.3f},{:.3f},{:.3f}", times.mean_ms(), times.percentile_ms(0.99),
                     times.longest_ms());
}

}  // namespace

std::string csv_text(const std::string& text) {
  std::string field = trimmed(text).find_first_of("=+-@") == 0 ? "\"'" : "\"";
  for (const char c : text) field.append(c == '"' ? 2 : 1, c);
  return field + '"';
}

std::string to_csv(const Standings& standings) {
  // Without the mark, Excel reads the file in the system's old code page.
  std::string text(kByteOrderMark);
  text +=
      "rank,name,elo,elo_low,elo_high,games,wins,misses_as_shooter,shooter_at_least,"
      "misses_as_placer,placer_at_least,mean_ms,p99_ms,longest_ms";
  const auto causes = std::span(kReasonNames.spellings).subspan(1);
  text += fmt::format(",{}", fmt::join(causes, ","));
  const std::size_t opponents = standings.is_large() ? 0 : standings.players.size();
  for (const PlayerResults& opponent : std::span(standings.players).first(opponents)) {
    text += "," + csv_text("wins against " + opponent.name);
  }
  text += "\r\n";

  for (const PlayerResults& player : standings.players) {
    const auto [elo, margin] = player.rating;
    text += fmt::format("{},{},{:.1f},{:.1f},{:.1f},{},{},{},{},{}", player.rank,
                        csv_text(player.name), elo, elo - margin, elo + margin, player.games,
                        player.wins, csv_misses(player.as_shooter), csv_misses(player.as_placer),
                        csv_times(player.times));
    for (const std::string_view cause : causes) {
      text += fmt::format(",{}", player.forfeits_by(*kReasonNames.find(cause)));
    }
    for (const HeadToHead& result : player.against_first(opponents))
      text += "," + std::to_string(result.wins);
    text += "\r\n";
  }
  return text;
}

}  // namespace seabattle::report
