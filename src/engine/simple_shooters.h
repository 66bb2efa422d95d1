#pragma once

#include "base/random.h"
#include "engine/solver/solver.h"
#include "rules/position.h"

namespace seabattle {

// Each gives a cell not yet fired at, even where no fleet fits. There must be one.

/// Finishes a wounded ship, and otherwise fires at any open cell.
Cell random_shot(const Position& position, Random& random);

/// The cell that the most placements cover, each ship judged by itself.
Cell densest_shot(const Position& position, Random& random);

/// The cell that the most whole fleets cover.
Cell likeliest_shot(const Position& position, Solver& solver, Random& random);

}  // namespace seabattle
