#pragma once

// Estimating what is too large to count. docs/solver.md explains the method.

#include <cstdint>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

struct Estimate {
  Tally<double> tally;
  float margin = 1;  ///< As in `Odds`.
  float fleets_margin = 1;
};

/// It takes about `work` nanoseconds on a fast machine, and gives the same each time.
Estimate estimate_by_sampling(const Puzzle& puzzle, std::int64_t work);

}  // namespace seabattle::general
