#pragma once

#include "engine/expert/hypothesis.h"
#include "engine/expert/place_kinds.h"
#include "engine/expert/tuning.h"
#include "engine/solver/solver.h"

namespace seabattle::expert {

/// The chance of each hypothesis against an unknown enemy.
PerHypothesis default_prior(const ShooterTuning& tuning);

/// How much each hypothesis likes each place. `tightest` has a class of its own, and ignores these.
///
/// Packing rewards zones that overlap, which no product of weights can express. So a packing
/// hypothesis rewards overlap only with the ships already sunk, and its weights change with each of
/// those. An enemy that knows the shooter also likes to lie beside its misses, which are then
/// waste.
class HypothesisWeights {
 public:
  HypothesisWeights(const ShooterTuning& tuning, const PerKind& wary_log_weights,
                    const ShipWeights& remembered);

  /// `taken` is the zones of the sunk ships.
  PerHypothesis of(Ship ship, CellSet taken, CellSet misses) const;

 private:
  static constexpr int kLargestZone = 3 * (kLongestShip + 2);
  using Powers = std::array<PerHypothesis, kLargestZone + 1>;

  PerKind wary_{};
  ShipWeights remembered_;
  Powers single_edge_;  ///< By the cells of its zone that are off the board.
  Powers long_edge_;
  Powers overlap_;
  Powers waste_;
};

}  // namespace seabattle::expert
