#include "engine/expert/singles_hunt.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "engine/regions.h"
#include "rules/fleet.h"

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

bool are_legal(CellSet long_ships) {
  return long_ships.size() == Fleet::kCells - kSingles && find_ships(long_ships);
}

}  // namespace

SinglesHunt::SinglesHunt(std::shared_ptr<const HuntPlanner> planner, CellSet open, Random& random)
    : planner_(std::move(planner)),
      order_(planner_ ? planner_->plan() : HuntPlan{}, open, random) {}

Cell SinglesHunt::choose(const Belief& belief, Random& random, Deadline deadline) {
  const Position& position = belief.field().position();
  order_.close(~position.open());
  if (planner_ && !last_urgency_ && position.afloat()[1] == 1) {
    const CellSet singles = position.sunk() - without_singles(position.sunk());
    last_urgency_ = planner_->last_urgency(singles, random, deadline);
  }
  const PerCell<float> liking = liking_of(belief);
  return std::ranges::max(position.open(), {}, [&](Cell cell) {
    return order_.priority(cell) + liking[cell] + (last_urgency_ ? (*last_urgency_)[cell] : 0);
  });
}

std::shared_ptr<const HuntPlanner> plan_hunt(CellSet long_ships, const Belief& opening,
                                             const Policy& policy, int rehearsals, Random& random,
                                             Deadline deadline) {
  if (!are_legal(long_ships)) return nullptr;
  std::vector<Rehearsal> played;
  while (std::ssize(played) < rehearsals && !has_passed(deadline)) {
    played.push_back(rehearse(long_ships, opening, policy, random));
  }
  if (played.empty()) return nullptr;
  return std::make_shared<HuntPlanner>(room_of(long_ships), std::move(played), random, deadline);
}

}  // namespace seabattle::expert
