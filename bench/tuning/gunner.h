#pragma once

#include <optional>

#include "engine/expert/shooter.h"
#include "tuning/trial.h"

namespace seabattle::tuning {

/// The expert's shooter, set up for a trial.
struct Gunner {
  expert::ShooterTuning tuning;
  expert::Effort effort;
  std::optional<expert::PlacerTuning> known_placer;  ///< It is told where this one likes its ships.

  Gunner aware_of(const expert::PlacerTuning& placer) const { return {tuning, effort, placer}; }
  Gunner with(const expert::ShooterTuning& other) const { return {other, effort, known_placer}; }

  /// As `luckless_misses` counts them.
  double misses(const Target& target, std::uint64_t seed) const;
};

}  // namespace seabattle::tuning
