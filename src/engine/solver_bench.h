#pragma once

// The solver's benchmark, for `seabattle bench` and for WebAssembly alike.

#include <cstdint>
#include <vector>

#include "engine/solver/solver.h"

namespace seabattle {

/// Every position of ten games, each shot at the first cell that the most fleets cover. Exact
/// counts make them the same on every machine.
std::vector<Position> built_in_positions(Solver& solver);

struct SolverTiming {
  double milliseconds = 0;
  std::uint64_t signature = 0;
};

/// Times every cell's chance in each position. Throws `std::logic_error` if one is wrong.
SolverTiming time_solver(const std::vector<Position>& positions, Solver& solver);

struct GamesTiming {
  int shots = 0;
  double milliseconds = 0;
  double worst_milliseconds = 0;  ///< For one shot.
  std::uint64_t signature = 0;    ///< Of the shots.
};

/// Times every shot of `hard`, opening book and all, as it sinks that many uniform fleets.
GamesTiming time_games(int games, Solver& solver);

}  // namespace seabattle
