#pragma once

#include <vector>

#include "base/random.h"
#include "engine/general/expert/policy.h"

namespace seabattle::general {

struct ShooterTuning {
  Policy policy;
  float people = 0;        ///< The chance that the enemy places as people do.
  int endgame_fleets = 0;  ///< With so few left, it plays its best shots out.
  float spread = 0;        ///< In a salvo, what is left of a wounded ship's place once aimed at.
};

ShooterTuning tuned_shooter(const RuleSet& rules);

/// The expert's shots: up to `count`, and fewer where no more cells can hold a ship.
std::vector<Cell> expert_shots(const Position& position, int count, const ShooterTuning& tuning,
                               Counter& counter, Random& random);

}  // namespace seabattle::general
