#pragma once

// Written by `bench-expert tune-placer` and `tune-memory`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .tightest = 1.118F,
    .packing = 3.021F,
    .cost_weight = 3.310F,
    .place_cost_weight = 2.492F,
    .late_single = 3.689F,
    .late_long = 1.070F,
};

}  // namespace seabattle::expert
