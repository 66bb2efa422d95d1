#pragma once

#include "engine/expert/mean_field.h"
#include "engine/expert/tightest_layouts.h"

namespace seabattle::expert {

/// What the shooter expects of an enemy before the first shot.
struct OpponentModel {
  PerHypothesis prior;
  ShipWeights remembered = kEvenWeights;
  std::span<const Layout> layouts = tightest_layouts();  ///< What `Hypothesis::tightest` follows.
};

/// What the shooter believes of one enemy fleet: a mixture of hypotheses, each with its posterior
/// probability given the answers so far.
class Belief {
 public:
  Belief(const ShooterTuning& tuning, const PerKind& wary_log_weights,
         const OpponentModel& opponent);

  /// Whether `position` may be a later moment of the game that it has followed.
  bool leads_to(const Position& position) const;

  /// Learns the answers that `position` adds. It must lead there.
  void follow(const Position& position);

  const MeanField& field() const { return field_; }

  /// They add up to 1.
  const PerHypothesis& posterior() const { return posterior_; }

  /// Minus the logarithm of the chance that it gave to the answers so far.
  float surprisal() const { return surprisal_; }

  /// The chance of each place, with every hypothesis approximated.
  PerShip<float> chances() const;

  /// Replaces one hypothesis's part of `chances()` with its exact odds. The solver must have the
  /// position loaded. False if no fleet fits.
  bool make_exact(Hypothesis hypothesis, Solver& solver, PerShip<float>& chances) const;

  /// One weighting that stands for the whole mixture.
  ShipWeights blended_weights() const;

 private:
  PerHypothesis chances_of(const MeanField::Place& place) const;
  void learn(Cell shot, Answer answer);

  MeanField field_;
  TightestHypothesis tightest_;
  PerHypothesis posterior_;
  float surprisal_ = 0;
};

}  // namespace seabattle::expert
