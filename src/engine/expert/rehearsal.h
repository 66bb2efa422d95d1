#pragma once

#include <vector>

#include "engine/expert/policy.h"

namespace seabattle::expert {

/// One way in which the shooter might have sunk some long ships, had there been no singles.
struct Rehearsal {
  std::vector<Cell> room_shots;  ///< In order.
  int waste = 0;                 ///< Its other misses.
};

/// `belief` is that of the empty board. The long ships must be those of a legal fleet.
Rehearsal rehearse(CellSet long_ships, Belief belief, const Policy& policy, Random& random);

}  // namespace seabattle::expert
