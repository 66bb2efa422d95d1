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
      order_(planner_ ? planner_->plan() : HuntPlan{}, open, random) {}

// With one single left, every order costs the same on average. So the order is drawn afresh, and a
// cell comes sooner by as many shots as its fleet would otherwise cost more than the rest.
PerCell<float> SinglesHunt::last_priorities(const Position& position, Random& random,
                                            Deadline deadline) const {
  // Over 1, since the other cells' fleets share three singles with it, and so part of its cost.
  constexpr float kGain = 1.5F;
  const CellSet singles = position.sunk() - without_singles(position.sunk());
  const PerCell<float> costs =
      planner_ ? planner_->last_costs(singles, random, deadline) : PerCell<float>{};
  const float span = 2 * (planner_ ? planner_->plan().jitter : HuntPlan::kLeastJitter);
  const CellSet open = position.open();
  PerCell<float> priorities;
  for (const Cell cell : open) {
    priorities[cell] =
        span * (static_cast<float>(random.unit()) + (kGain * costs[cell] / count(open)));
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
