#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/random.h"
#include "tune/knobs.h"

namespace seabattle::tuning {

/// Lowers a noisy cost by simultaneous perturbation (SPSA). `compare(a, b)` plays both settings on
/// the same luck and gives the cost of each. The rate falls in a straight line from `rate` to zero.
template <class Tuning, class Compare>
Tuning descend(Tuning tuning, std::span<const Knob<Tuning>> knobs, int pairs, double rate,
               Random& random, const Compare& compare) {
  constexpr int kReports = 10;
  const int report_every = std::max(1, pairs / kReports);
  std::vector<float> nudges(knobs.size());
  double recent = 0;
  for (int pair = 1; pair <= pairs; ++pair) {
    Tuning up = tuning;
    Tuning down = tuning;
    for (std::size_t i = 0; i < knobs.size(); ++i) {
      nudges[i] = random.below(2) == 0 ? knobs[i].step : -knobs[i].step;
      up.*knobs[i].value += nudges[i];
      down.*knobs[i].value -= nudges[i];
    }
    const auto [cost_up, cost_down] = compare(up, down);
    const auto move = static_cast<float>((cost_down - cost_up) * rate * (pairs - pair) / pairs);
    for (std::size_t i = 0; i < knobs.size(); ++i) tuning.*knobs[i].value += move * nudges[i];
    recent += (cost_up + cost_down) / 2;
    if (pair % report_every == 0) {
      fmt::print(stderr, "{} pairs: cost {:.2f}\n", pair, recent / report_every);
      recent = 0;
    }
  }
  return tuning;
}

}  // namespace seabattle::tuning
