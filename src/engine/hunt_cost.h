#pragma once

#include <array>

#include "rules/cell_set.h"

namespace seabattle {

/// Roughly the misses that finding singles among `cells` takes, in any order. For k singles it
/// would be k / (k + 1) of the water, but each one found clears its border.
constexpr double hunt_cost(CellSet cells, int singles) {
  constexpr std::array kShareMissed{0.0, 0.5, 0.62, 0.66, 0.67};
  return kShareMissed[singles] * (cells.size() - singles);
}

}  // namespace seabattle
