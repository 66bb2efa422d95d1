#pragma once

#include <algorithm>
#include <chrono>

#include "rules/ship.h"

namespace seabattle::expert {

/// How hard to work on one shot. It is counted in work, not time, so that a seed repeats.
struct Effort {
  int exact_places = 0;       ///< Positions that allow at most this many places are solved exactly,
  float exact_posterior = 1;  ///< under the likeliest hypothesis and any other with this posterior.
  int endgame_steps = 0;
  int rehearsals = 0;  ///< For planning the hunt for the singles, which is done once a game.

  /// What a desktop processor does in about that time, or the usual effort for zero.
  static constexpr Effort for_thinking(std::chrono::milliseconds think) {
    constexpr int kUsualMs = 50;
    constexpr int kMostUsefulMs = 400;  // More would run into the engine's guard.
    constexpr int kUsualPlaces =
        300;  // Wider positions cost the most to solve, and gain the least.
    constexpr int kStepsInAMs = 400;
    constexpr int kMsOfRehearsal = 2;
    const int ms = think.count() == 0
                       ? kUsualMs
                       : static_cast<int>(std::min<std::int64_t>(think.count(), kMostUsefulMs));
    return {.exact_places = ms > kUsualMs ? Ship::kCount : kUsualPlaces,
            .exact_posterior = ms > kUsualMs ? 0.05F : 0.2F,
            .endgame_steps = kStepsInAMs * ms,
            .rehearsals = ms / kMsOfRehearsal};
  }
};

}  // namespace seabattle::expert
