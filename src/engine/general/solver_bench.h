#pragma once

// The solver's benchmark under any rules.

#include <cstdint>
#include <vector>

#include "engine/general/solver.h"

namespace seabattle::general {

/// Every position of ten games, each shot at the first of the likeliest cells.
std::vector<Position> built_in_positions(const RuleSet& rules, Solver& solver);

struct SolverTiming {
  double milliseconds = 0;
  double worst_milliseconds = 0;  ///< For one position.
  std::uint64_t signature = 0;    ///< Of the counts, where they are exact.
};

/// Times every cell's count in each position, or its estimate where there is no count.
SolverTiming time_solver(const std::vector<Position>& positions, Solver& solver);

}  // namespace seabattle::general
