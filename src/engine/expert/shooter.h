#pragma once

#include <functional>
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
  using Plans = std::function<std::shared_ptr<const HuntPlanner>(CellSet sunk)>;

  /// There must be a policy, and they must outlive it.
  explicit Shooter(Effort effort, const ShooterTuning& tuning = kTunedShooter,
                   std::span<const Policy> policies = learned_policies());

  /// Takes effect at once, and holds for later games.
  void expect(const OpponentModel& opponent);

  /// A cell not yet fired at, even where no fleet fits. There must be one. Past the deadline it
  /// starts no further work, and goes by what it has.
  Cell choose(const Position& position, Solver& solver, Random& random,
              Deadline deadline = kNoDeadline);

  /// How it would hunt the other singles once these ships are sunk. That is most of a game's work.
  /// Nothing if the long ones are not those of a legal fleet, or if there is no time.
  std::shared_ptr<const HuntPlanner> plan_for(CellSet sunk, Random& random,
                                              Deadline deadline = kNoDeadline) const;

  /// Lets trials share that work.
  void reuse(Plans plans) { reused_plans_ = std::move(plans); }

  /// What the last shot was drawn from. It has no options if the policy had no say.
  const Choice& last_choice() const { return choice_; }

 private:
  void start_game(Random& random);
  CellSet endgame_shots(const Position& position, Deadline deadline) const;
  Belief opening_belief(const Policy& policy) const;
  Cell among_ships(Solver& solver, Random& random, Deadline deadline);
  Cell among_singles(Random& random, Deadline deadline);
  bool refine(PerShip<float>& chances, Solver& solver, Deadline deadline) const;

  Effort effort_;
  ShooterTuning tuning_;
  std::span<const Policy> policies_;
  OpponentModel opponent_;
  Plans reused_plans_;
  const Policy* policy_ = nullptr;  ///< This game's.
  std::unique_ptr<Belief> belief_;
  Temper temper_;
  std::optional<SinglesHunt> hunt_;
  Choice choice_;
};

}  // namespace seabattle::expert
