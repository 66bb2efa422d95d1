#pragma once

#include <array>

#include "rules/cell_set.h"

namespace seabattle {

/// Roughly the share of the water that a hunt for singles fires at, in any order. For k singles it
/// would be k / (k + 1), but each one found clears its border.
constexpr double share_missed(int singles) {
  constexpr std::array kShares{0.0, 0.5, 0.62, 0.66, 0.67};
  return kShares[singles];
}

/// Roughly the misses that finding singles among `cells` takes.
constexpr double hunt_cost(CellSet cells, int singles) {
  return share_missed(singles) * (cells.size() - singles);
}

}  // namespace seabattle
