#pragma once

#include <optional>

#include "engine/expert/deadline.h"
#include "engine/solver/solver.h"

namespace seabattle::expert {

struct Endgame {
  CellSet best_shots;
  double misses = 0;  ///< Expected from here on, with the best play.
};

/// The shots that leave the fewest expected misses, by trying every line of play. A fleet's chance
/// is in proportion to the product of its ships' weights, which must be positive. Nothing if no
/// fleet fits, or if the search would take more than `steps` or pass the deadline.
std::optional<Endgame> solve_endgame(const Position& position, const ShipWeights& weights,
                                     int steps, Deadline deadline = kNoDeadline);

}  // namespace seabattle::expert
