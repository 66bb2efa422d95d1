#pragma once

#include <array>
#include <numeric>

#include "engine/general/expert/shot_features.h"

namespace seabattle::general {

/// A weight for each feature at each stage. The expert fires at the cell with the highest sum.
struct Policy {
  std::array<FeatureValues, kStages> weights{};

  float score(Stage stage, const FeatureValues& features) const {
    const FeatureValues& own = weights[static_cast<std::size_t>(stage)];
    return std::inner_product(own.begin(), own.end(), features.begin(), 0.0F);
  }

  /// Always the likeliest cell.
  static constexpr Policy greedy() {
    Policy policy;
    for (FeatureValues& stage : policy.weights) stage[0] = 10;
    return policy;
  }
};

}  // namespace seabattle::general
