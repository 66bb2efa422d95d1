#pragma once

#include <vector>

#include "engine/expert/policy.h"

namespace seabattle::expert {

/// One way in which the shooter might have sunk the long ships, had there been only the singles
/// that it knows of.
struct Rehearsal {
  std::vector<Cell> room_shots;  ///< In order, with those that found a single.
  int waste = 0;                 ///< Its other misses.
};

/// `belief` is that of the empty board. `ships` must be a legal fleet but for some of its singles.
Rehearsal rehearse(CellSet ships, Belief belief, const Policy& policy, Random& random);

}  // namespace seabattle::expert
