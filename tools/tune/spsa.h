#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "base/random.h"
#include "tune/parameters.h"

namespace seabattle::tuning {

/// Lowers a noisy cost by simultaneous perturbation (SPSA). `compare(a, b)` plays both settings on
/// the same luck and gives the cost of each. The rate falls in a straight line from `rate` to zero.
template <class Tuning, class Compare>
Tuning spsa(Tuning tuning, std::span<const Parameter<Tuning>> parameters, int pairs, double rate,
            Random& random, const Compare& compare) {
  constexpr int kReports = 10;
  const int report_every = std::max(1, pairs / kReports);
  std::vector<float> perturbations(parameters.size());
  double recent = 0;
  for (int pair = 1; pair <= pairs; ++pair) {
    Tuning up = tuning;
    Tuning down = tuning;
    for (std::size_t i = 0; i < parameters.size(); ++i) {
      perturbations[i] = random.below(2) == 0 ? parameters[i].step : -parameters[i].step;
      up.*parameters[i].value += perturbations[i];
      down.*parameters[i].value -= perturbations[i];
    }
    const auto [cost_up, cost_down] = compare(up, down);
    const auto move = static_cast<float>((cost_down - cost_up) * rate * (pairs - pair) / pairs);
    for (std::size_t i = 0; i < parameters.size(); ++i)
      tuning.*parameters[i].value += move * perturbations[i];
    recent += (cost_up + cost_down) / 2;
    if (pair % report_every == 0) {
      fmt::print(stderr, "{} pairs: cost {:.2f}\n", pair, recent / report_every);
      recent = 0;
    }
  }
  return tuning;
}

}  // namespace seabattle::tuning
