#pragma once

#include "engine/expert/shooter.h"
#include "tuning/trial.h"

namespace seabattle::tuning {

/// The expert's shooter, set up for a trial.
struct Gunner {
  expert::ShooterTuning tuning;
  expert::Effort effort;
  ShipWeights layout_weights = kEvenWeights;

  /// The same shooter, told where the placer likes its ships.
  Gunner aware_of(const expert::PlacerTuning& placer) const;

  Gunner with(const expert::ShooterTuning& other) const { return {other, effort, layout_weights}; }

  /// As `luckless_misses` counts them.
  double misses(const Target& target, std::uint64_t seed) const;
};

}  // namespace seabattle::tuning
