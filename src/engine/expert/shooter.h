#pragma once

#include <memory>
#include <optional>
#include <utility>

#include "engine/expert/belief.h"
#include "engine/expert/deadline.h"
#include "engine/expert/effort.h"
#include "engine/expert/policy.h"
#include "engine/expert/singles_hunt.h"
#include "engine/expert/tuned_shooter.h"

namespace seabattle::expert {

/// The expert's shooting. It takes any position, and is quickest on one that follows the last.
class Shooter {
 public:
  /// The policy must outlive it.
  explicit Shooter(Effort effort, const ShooterTuning& tuning = kTunedShooter,
                   const Policy& policy = learned_policy());

  /// Takes effect at once, and holds for later games.
  void expect(const OpponentModel& opponent);

  /// A cell not yet fired at, even where no fleet fits. There must be one. Past the deadline it
  /// starts no further work, and goes by what it has.
  Cell choose(const Position& position, Solver& solver, Random& random,
              Deadline deadline = kNoDeadline);

  /// How it would hunt the singles beside these long ships. That is most of a game's work.
  std::shared_ptr<const HuntPlanner> plan_for(CellSet long_ships, Random& random,
                                              Deadline deadline = kNoDeadline) const;

  /// Saves that work in trials that all have the same long ships.
  void reuse(std::shared_ptr<const HuntPlanner> planner) { reused_planner_ = std::move(planner); }

  /// What the last shot was drawn from. It has no options if the policy had no say.
  const Choice& last_choice() const { return choice_; }

 private:
  void start_game();
  CellSet endgame_shots(const Position& position, Deadline deadline) const;
  Belief opening_belief() const;
  Cell among_ships(Solver& solver, Random& random, Deadline deadline);
  Cell among_singles(Random& random, Deadline deadline);
  bool refine(PerShip<float>& chances, Solver& solver, Deadline deadline) const;

  Effort effort_;
  ShooterTuning tuning_;
  const Policy& policy_;
  OpponentModel opponent_;
  std::shared_ptr<const HuntPlanner> reused_planner_;
  std::unique_ptr<Belief> belief_;
  PerCell<float> exposure_;
  std::optional<SinglesHunt> hunt_;
  Choice choice_;
};

}  // namespace seabattle::expert
