#pragma once

#include <optional>

#include "engine/expert/shooter.h"
#include "tuning/trial.h"

namespace seabattle::tuning {

struct Outcome {
  double misses = 0;  ///< As `luckless_misses` counts them.
  CellSet untried;    ///< The cells still open at the last shot.
};

/// The expert's shooter, set up for a trial.
struct Gunner {
  expert::ShooterTuning tuning;
  expert::Effort effort;
  std::optional<expert::PlacerTuning> known_placer;  ///< It is told where this one likes its ships.

  Gunner aware_of(const expert::PlacerTuning& placer) const { return {tuning, effort, placer}; }
  Gunner with(const expert::ShooterTuning& other) const { return {other, effort, known_placer}; }

  Outcome play(const Target& target, std::uint64_t seed) const;
};

}  // namespace seabattle::tuning
