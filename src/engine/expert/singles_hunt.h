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
  PerCell<float> last_priorities(const Position& position, Random& random, Deadline deadline) const;

  std::shared_ptr<const HuntPlanner> planner_;
  HuntPlan plan_;
  SinglesOrder order_;
  std::optional<PerCell<float>> last_priorities_;
};

}  // namespace seabattle::expert
