#pragma once

#include <vector>

#include "engine/expert/shooter.h"
#include "tune/trial.h"

namespace seabattle::tuning {

/// One shot of a trial.
struct Step {
  Position before;
  Cell shot;
  Answer answer = Answer::miss;
  double misses = 0;      ///< 1 or 0, with the luck of finding singles taken out.
  expert::Choice choice;  ///< Without options, if the policy had no say.
};

struct Outcome {
  double misses = 0;  ///< With the luck taken out.
  std::vector<Step> steps;
};

/// The expert's shooter, set up for a trial.
struct ShooterConfig {
  expert::ShooterTuning tuning = expert::kTunedShooter;
  std::vector<expert::Policy> policies = expert::learned_policies();
  expert::Effort effort;
  std::span<const expert::Layout> known_layouts;  ///< If any, what `layouts_of` gave.

  /// The luck taken out is that of finding evenly drawn singles, and that of the shooter's own
  /// dice.
  Outcome play(const Target& target, std::uint64_t seed, expert::Shooter::Plans plans = {}) const;

  /// One that `play` can use again and again, in games that have sunk these ships.
  std::shared_ptr<const expert::HuntPlanner> plan_for(CellSet sunk, Random& random) const;
};

}  // namespace seabattle::tuning
