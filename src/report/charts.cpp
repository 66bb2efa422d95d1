#include "report/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/percent.h"
#include "report/page.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

/// A round step that puts at most five steps on that span.
double tick_step(double span) {
  for (double decade = 1;; decade *= 10) {
    for (const double step : {decade, 2 * decade, 5 * decade}) {
      if (span / step <= 5) return step;
    }
  }
}

}  // namespace

// Each row is a picture of its own, measured in percent, so the plot fits any width with its text
// at full size.
std::string rating_plot(std::span<const PlayerResults> players, std::string_view label, int part) {
  double low = players.empty() ? 0 : players.front().rating.elo - 10;
  double high = low + 20;
  for (const PlayerResults& player : players) {
    low = std::min(low, player.rating.elo - player.rating.margin);
    high = std::max(high, player.rating.elo + player.rating.margin);
  }
  const auto x = [&](double elo) {
    return fmt::format("{:.1f}%", 100 * (elo - low) / (high - low));
  };

  std::string ticks;
  std::string grid;
  const double step = tick_step(high - low);
  for (long tick = std::lround(std::ceil(low / step)); static_cast<double>(tick) * step <= high;
       ++tick) {
    const double elo = static_cast<double>(tick) * step;
    ticks += fmt::format(R"(<text x="{}" y="70%">{}</text>)", x(elo), signed_elo(elo));
    grid += fmt::format(R"(<line class="grid" x1="{0}" x2="{0}" y2="100%"/>)", x(elo));
  }
  std::string html = fmt::format(R"(<div {} role="img" aria-label="{}"><span></span><svg>{}</svg>)",
                                 named("ratings", part), escaped(label), ticks);
  for (const PlayerResults& player : players) {
    const auto [elo, margin] = player.rating;
    html += fmt::format(
        R"(<span>{}</span><svg>{}<line class="interval" x1="{}" x2="{}" y1="50%" y2="50%"/>)"
        R"(<circle cx="{}" cy="50%" r="5"/></svg>)",
        escaped(player.name), grid, x(elo - margin), x(elo + margin), x(elo));
  }
  return html + "</div>\n";
}

std::string heat_map(const RuleSet& rules, std::span<const int> counts, int games,
                     std::string_view label) {
  const double most = std::max(std::ranges::max(counts), 1);
  std::string svg = fmt::format(R"(<svg viewBox="0 0 {} {}" role="img" aria-label="{}">)",
                                rules.width(), rules.height(), escaped(label));
  for (const general::Cell cell : rules.cells()) {
    const int count = counts[rules.number_of(cell)];
    svg += fmt::format(
        R"(<rect x="{}" y="{}" width=".94" height=".94" opacity="{:.2f}"><title>{}: {}%</title></rect>)",
        cell.column(), cell.row(), 0.05 + (0.95 * count / most), to_string(cell),
        escaped(percent(static_cast<double>(count) / std::max(games, 1))));
  }
  return svg + "</svg>";
}

}  // namespace seabattle::report
