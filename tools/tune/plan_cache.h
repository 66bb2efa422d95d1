#pragma once

#include <map>
#include <memory>

#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// Planning is most of a game's work, so games that have sunk the same ships share a plan.
class PlanCache {
 public:
  /// Each plan serves that many games and no more, lest a search learn its accidents. The shooter
  /// must outlive it.
  PlanCache(const ShooterConfig& shooter, int uses) : shooter_(shooter), uses_(uses) {}

  Outcome play(const Target& target, Random& random) {
    return shooter_.play(target, random.next(), [&](CellSet sunk) {
      Plan& plan = plans_[sunk];
      if (plan.uses % uses_ == 0) plan.planner = shooter_.plan_for(sunk, random);
      ++plan.uses;
      return plan.planner;
    });
  }

 private:
  struct Plan {
    std::shared_ptr<const expert::HuntPlanner> planner;
    int uses = 0;
  };

  const ShooterConfig& shooter_;
  int uses_;
  std::map<CellSet, Plan> plans_;
};

}  // namespace seabattle::tuning
