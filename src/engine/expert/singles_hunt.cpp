#include "engine/expert/singles_hunt.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/regions.h"

namespace seabattle::expert {
namespace {

/// The urgency that comes from what this enemy seems to like.
PerCell<float> liking_of(const Belief& belief) {
  constexpr float kUrgencyOfLog = 16;  // One neighbour fewer makes a cell about 6% likelier.
  constexpr float kLeastWeight = 1e-9F;
  PerHypothesis total;
  for (const MeanField::Place& place : belief.field().places()) total += place.weight;
  const PerHypothesis scale = belief.posterior() / total.at_least(kLeastWeight);
  PerCell<float> liking;
  for (const MeanField::Place& place : belief.field().places()) {
    liking[place.ship.origin()] =
        kUrgencyOfLog * std::log(std::max((place.weight * scale).sum(), kLeastWeight));
  }
  return liking;
}

}  // namespace

SinglesHunt::SinglesHunt(std::shared_ptr<const HuntPlanner> planner, CellSet open, Random& random)
    : planner_(std::move(planner)),
      plan_(planner_ ? planner_->plan() : HuntPlan{}),
      order_(plan_, open, random) {}

// The plan evens out cells, but some singles cost more together than apart. Now each open cell
// stands for one whole fleet, and gains a further lead by what that fleet costs.
PerCell<float> SinglesHunt::last_priorities(const Position& position, Random& random,
                                            Deadline deadline) const {
  // Over 1, since this order decides only the games in which that single is found last.
  constexpr float kGain = 3;
  const CellSet singles = position.sunk() - without_singles(position.sunk());
  const PerCell<float> costs =
      planner_ ? planner_->last_costs(singles, random, deadline) : PerCell<float>{};
  const CellSet open = position.open();
  PerCell<float> priorities;
  for (const Cell cell : open) {
    const float lead = lead_of(cell, plan_) + (kGain * costs[cell] / count(open));
    priorities[cell] = 2 * plan_.jitter * (static_cast<float>(random.unit()) + lead);
  }
  return priorities;
}

Cell SinglesHunt::choose(const Belief& belief, Random& random, Deadline deadline) {
  const Position& position = belief.field().position();
  order_.close(~position.open());
  if (!last_priorities_ && position.afloat()[1] == 1) {
    last_priorities_ = last_priorities(position, random, deadline);
  }
  const PerCell<float> liking = liking_of(belief);
  return std::ranges::max(position.open(), {}, [&](Cell cell) {
    return liking[cell] + (last_priorities_ ? (*last_priorities_)[cell] : order_.priority(cell));
  });
}

}  // namespace seabattle::expert
