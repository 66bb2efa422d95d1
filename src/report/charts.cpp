#include "report/charts.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "base/text.h"
#include "report/tables.h"

namespace seabattle::report {
namespace {

/// A round step that puts at most eight ticks on that span.
double tick_step(double span) {
  for (double decade = 1;; decade *= 10) {
    for (const double step : {decade, 2 * decade, 5 * decade}) {
      if (span / step <= 8) return step;
    }
  }
}

}  // namespace

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char c : text) {
    const bool special = std::string_view("<>&\"'").find(c) != std::string_view::npos;
    special ? safe += fmt::format("&#{};", static_cast<int>(c)) : safe += c;
  }
  return safe;
}

std::string rating_plot(const Standings& standings) {
  constexpr double kLeft = 220;
  constexpr double kWidth = 640;
  constexpr double kRow = 24;
  double low = -10;
  double high = 10;
  for (const PlayerResults& player : standings.players) {
    low = std::min(low, player.rating.elo - player.rating.margin);
    high = std::max(high, player.rating.elo + player.rating.margin);
  }
  const auto x = [&](double elo) { return kLeft + (kWidth * (elo - low) / (high - low)); };
  const double bottom = kRow * static_cast<double>(standings.players.size() + 1);

  std::string svg = fmt::format(
      R"(<svg id="ratings" viewBox="0 0 900 {}" role="img" aria-label="Ratings with 95% intervals">)",
      bottom + 4);
  const double step = tick_step(high - low);
  for (long tick = std::lround(std::ceil(low / step)); static_cast<double>(tick) * step <= high;
       ++tick) {
    const double elo = static_cast<double>(tick) * step;
    svg += fmt::format(
        R"(<path class="grid" d="M{0:.1f} 20V{1}"/><text class="tick" x="{0:.1f}" y="13">{2}</text>)",
        x(elo), bottom, signed_elo(elo));
  }
  double y = kRow / 2;
  for (const PlayerResults& player : standings.players) {
    const auto [elo, margin] = player.rating;
    y += kRow;
    svg += fmt::format(R"(<text class="name" x="{}" y="{}">{}</text>)", kLeft - 14, y + 5,
                       escaped(printable(player.name, 22)));
    svg += fmt::format(
        R"(<path class="interval" d="M{:.1f} {}H{:.1f}"/><circle cx="{:.1f}" cy="{}" r="5"/>)",
        x(elo - margin), y, x(elo + margin), x(elo), y);
  }
  return svg + "</svg>";
}

std::string heat_map(const PerCell<int>& counts, int games, std::string_view label) {
  const double most = std::max(std::ranges::max(counts), 1);
  std::string svg =
      fmt::format(R"(<svg viewBox="0 0 10 10" role="img" aria-label="{}">)", escaped(label));
  for (const Cell cell : CellSet::all()) {
    svg += fmt::format(
        R"(<rect x="{}" y="{}" width=".94" height=".94" opacity="{:.2f}"><title>{}: {:.0f}%</title></rect>)",
        cell.column(), cell.row(), 0.05 + (0.95 * counts[cell] / most), to_string(cell),
        100.0 * counts[cell] / std::max(games, 1));
  }
  return svg + "</svg>";
}

}  // namespace seabattle::report
