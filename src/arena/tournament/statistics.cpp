#include "arena/tournament/statistics.h"

#include <cmath>

namespace seabattle::arena {
namespace {

double chance_at(double elo) { return 1 / (1 + std::pow(10, -elo / 400)); }

}  // namespace

Interval win_interval(int wins, int losses) {
  constexpr double kZ = 1.959964;
  const double games = wins + losses;
  if (games == 0) return {};
  const double centre = (wins + (kZ * kZ / 2)) / (games + (kZ * kZ));
  const double margin =
      kZ * std::sqrt((wins * (losses / games)) + (kZ * kZ / 4)) / (games + (kZ * kZ));
  // Rounding must not move an end that is exactly 0 or 1.
  return {wins == 0 ? 0 : centre - margin, losses == 0 ? 1 : centre + margin};
}

// Robbins's mixture test: the mean likelihood over all chances of winning, against that of a half.
Lead settled_lead(int wins, int losses) {
  constexpr double kOdds = 100;
  double log_ratio = 0;
  for (int win = 1; win <= wins; ++win) log_ratio += std::log(2.0 * win / (win + 1));
  for (int loss = 1; loss <= losses; ++loss) log_ratio += std::log(2.0 * loss / (wins + loss + 1));
  if (log_ratio < std::log(kOdds)) return Lead::too_close;
  return wins > losses ? Lead::ahead : Lead::behind;
}

double Sprt::bound() { return std::log(0.95 / 0.05); }

double Sprt::log_likelihood_ratio(int wins, int losses) const {
  return (wins * std::log(chance_at(elo1) / chance_at(elo0))) +
         (losses * std::log(chance_at(-elo1) / chance_at(-elo0)));
}

Sprt::Decision Sprt::decide(int wins, int losses) const {
  const double ratio = log_likelihood_ratio(wins, losses);
  if (ratio >= bound()) return Decision::elo1;
  return ratio <= -bound() ? Decision::elo0 : Decision::undecided;
}

}  // namespace seabattle::arena
