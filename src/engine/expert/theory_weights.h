#pragma once

#include "engine/expert/theory.h"
#include "engine/expert/tuning.h"
#include "engine/solver/solver.h"

namespace seabattle::expert {

/// The chance of each theory against an unknown enemy.
PerTheory default_prior(const ShooterTuning& tuning);

/// How much each theory likes each place. `tightest` has a class of its own, and ignores these.
///
/// Packing rewards zones that overlap, which no product of weights can express. So a packing theory
/// rewards overlap only with the ships already sunk, and its weights change with each of those.
class TheoryWeights {
 public:
  TheoryWeights(const ShooterTuning& tuning, const ShipWeights& remembered);

  /// `taken` is the zones of the sunk ships.
  PerTheory of(Ship ship, CellSet taken) const;

 private:
  static constexpr int kLargestZone = 3 * (kLongestShip + 2);
  using Powers = std::array<PerTheory, kLargestZone + 1>;

  ShipWeights remembered_;
  std::array<Powers, kLongestShip + 1> edge_;  ///< By length, then by cells off the board.
  Powers long_overlap_;
  Powers single_overlap_;
};

}  // namespace seabattle::expert
