#pragma once

#include <chrono>
#include <memory>
#include <optional>

#include "engine/expert/belief.h"
#include "engine/expert/deadline.h"
#include "engine/expert/tuned_policy.h"
#include "engine/expert/tuned_shooter.h"

namespace seabattle::expert {

/// How hard to work on one shot. It is counted in work, not time, so that a seed repeats.
struct Effort {
  int exact_places = 0;       ///< Positions that allow at most this many places are solved exactly,
  float exact_posterior = 1;  ///< under the likeliest hypothesis and any other with this posterior.
  int endgame_steps = 0;

  /// What a game's time allows, or more if `think` is not zero.
  static Effort for_thinking(std::chrono::milliseconds think);
};

/// The expert's shooting. It takes any position, and is quickest on one that follows the last.
class Shooter {
 public:
  explicit Shooter(Effort effort, const ShooterTuning& tuning = kTunedShooter,
                   const Policy& policy = kTunedPolicy);

  /// Takes effect at once, and holds for later games.
  void expect(const OpponentModel& opponent);

  /// A cell not yet fired at, even where no fleet fits. There must be one. Past the deadline it
  /// starts no further work, and goes by what it has.
  Cell choose(const Position& position, Solver& solver, Random& random,
              Deadline deadline = kNoDeadline);

  /// What the last shot was drawn from. It has no options if the policy had no say.
  const Choice& last_choice() const { return choice_; }

 private:
  void start_game();
  CellSet endgame_shots(const Position& position, Deadline deadline) const;
  Cell draw_by_policy(Random& random);
  bool refine(PerShip<float>& chances, Solver& solver, Deadline deadline) const;

  Effort effort_;
  ShooterTuning tuning_;
  Policy policy_;
  OpponentModel opponent_;
  std::unique_ptr<Belief> belief_;
  PerCell<float> exposure_;
  Choice choice_;
};

}  // namespace seabattle::expert
