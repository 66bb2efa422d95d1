#pragma once

#include <vector>

#include "engine/expert/policy.h"

namespace seabattle::expert {

/// One way in which the shooter might have sunk the long ships.
struct Rehearsal {
  std::vector<Cell> room_shots;  ///< In order, with those that found a single.
  int waste = 0;                 ///< Its other misses.
  CellSet found{};               ///< The singles that it sank.

  /// The cells of the room where no other single can be.
  CellSet ruled_out() const;
};

/// `belief` is that of the empty board. `ships` must be a legal fleet but for some of its singles.
/// It imagines more of them, up to all but one, because finding singles shortens the search.
Rehearsal rehearse(CellSet ships, Belief belief, const Policy& policy, Random& random);

}  // namespace seabattle::expert
