#pragma once

// What is wrong with a position that no fleet fits.

#include <optional>

#include "engine/general/solver.h"

namespace seabattle::general {

/// Marks that no fleet fits together, though one would without any one of them. A sunk ship counts
/// as one mark. Where the rules need letters, hits and kills hang together, and all of them stay.
/// No fleet may fit the position.
Position conflicting_marks(const Position& position, Solver& solver);

Problem why_no_fleet_fits(const Position& position);

/// One of some hits that make a whole ship, with no way for it to be longer.
std::optional<Cell> sunk_but_marked_hit(const Position& position);

}  // namespace seabattle::general
