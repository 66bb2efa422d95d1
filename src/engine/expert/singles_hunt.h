#pragma once

#include <memory>
#include <optional>

#include "engine/expert/belief.h"
#include "engine/expert/hunt_planner.h"

namespace seabattle::expert {

/// The part of one game in which only singles are afloat.
class SinglesHunt {
 public:
  /// Without a planner it fires at the likeliest cells.
  SinglesHunt(std::shared_ptr<const HuntPlanner> planner, CellSet open, Random& random);

  /// Some cell must be open, and none that was not at the start.
  Cell choose(const Belief& belief, Random& random, Deadline deadline);

 private:
  std::shared_ptr<const HuntPlanner> planner_;
  SinglesOrder order_;
  std::optional<PerCell<float>> last_urgency_;
};

/// Rehearses the sinking of these long ships from the empty board, whose belief is `opening`, and
/// plans from that. Nothing if they are not those of a legal fleet, or if there is no time.
std::shared_ptr<const HuntPlanner> plan_hunt(CellSet long_ships, const Belief& opening,
                                             const Policy& policy, int rehearsals, Random& random,
                                             Deadline deadline);

}  // namespace seabattle::expert
