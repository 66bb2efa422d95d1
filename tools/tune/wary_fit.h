#pragma once

#include "engine/expert/place_kinds.h"
#include "engine/expert/tuning.h"
#include "rules/fleet.h"

namespace seabattle::tuning {

/// Fits the `wary` hypothesis to the fleets bred lately. A place that keeps costing the shooter
/// misses comes to be expected, until it costs no more than the others.
class WaryFit {
 public:
  /// Starts from these logarithms of the weights. A fleet fades over about `games` later ones.
  WaryFit(const expert::ShooterTuning& tuning, const expert::PerKind& log_weights, int games);

  void add(const Fleet& fleet);

  /// Moves the weights towards those that expect each kind of place as often as it has come.
  const expert::PerKind& refit();

 private:
  expert::PerKind expected_ships() const;

  expert::ShooterTuning tuning_;
  expert::PerKind log_weights_;
  expert::PerKind mean_ships_;
  float share_;  ///< Of the newest fleet in that mean.
};

}  // namespace seabattle::tuning
