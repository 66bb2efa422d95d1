#pragma once

#include <vector>

#include "engine/expert/shooter.h"
#include "tune/trial.h"

namespace seabattle::tuning {

/// One shot of a trial. Gradients are of the expected misses, by the weight of each feature.
struct Step {
  using PerFeature = std::array<float, expert::kFeatureCount>;

  Position before;
  Cell shot;
  double misses = 0;  ///< 1 or 0, with the luck taken out.
  expert::Context context;
  PerFeature score{};           ///< The cell's features, less those of the average choice.
  PerFeature luck_gradient{};   ///< The part that taking out the luck has hidden.
  double excess_surprisal = 0;  ///< Minus the logarithm of the choice's chance, less the average.
};

struct Outcome {
  double misses = 0;  ///< With the luck taken out.
  std::vector<Step> steps;
};

/// The expert's shooter, set up for a trial.
struct ShooterConfig {
  expert::ShooterTuning tuning;
  expert::Policy policy{};
  expert::Effort effort;
  std::span<const expert::Layout> known_layouts;  ///< If any, what `layouts_of` gave.

  ShooterConfig with(const expert::ShooterTuning& other) const {
    return {other, policy, effort, known_layouts};
  }

  /// Where nothing is known of how the singles were drawn, the luck taken out is that of the
  /// shooter's own dice. That too averages zero.
  Outcome play(const Target& target, std::uint64_t seed) const;
};

/// Roughly the misses that finding this fleet's singles takes in a random order, with only the
/// `open` cells left.
double known_hunt_cost(CellSet singles, CellSet open);

}  // namespace seabattle::tuning
