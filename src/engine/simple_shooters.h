#pragma once

#include "base/random.h"
#include "engine/solver/solver.h"
#include "rules/position.h"

namespace seabattle {

/// The open cells with the highest positive score. Scores within the solver's rounding of it tie,
/// so that the choice does not hang on the instruction set.
CellSet best_cells(const Position& position, const PerCell<float>& scores);

/// The open cells that the most placements cover, each ship judged by itself. There may be none.
CellSet densest_cells(const Position& position);

// Each of these gives a cell not yet fired at, even where no fleet fits. There must be one.

/// Finishes a wounded ship, and otherwise fires at any open cell.
Cell random_shot(const Position& position, Random& random);

/// One of the densest cells.
Cell densest_shot(const Position& position, Random& random);

/// The cell that the most whole fleets cover.
Cell likeliest_shot(const Position& position, Solver& solver, Random& random);

}  // namespace seabattle
