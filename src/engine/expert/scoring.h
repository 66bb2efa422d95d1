#pragma once

#include <optional>

#include "engine/expert/belief.h"

namespace seabattle::expert {

/// The best cell to fire at, given the chance of each place. `whims` adds the same noise to a cell
/// all game long: noise drawn afresh for each shot would average out, and leave some cells reliably
/// last. Nothing if no open cell may hold a ship.
std::optional<Cell> best_scoring_cell(const Belief& belief, const PerShip<float>& chances,
                                      const PerCell<float>& whims, const ShooterTuning& tuning);

}  // namespace seabattle::expert
