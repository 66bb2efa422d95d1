#pragma once

// Written by `bench-expert tune-placer` and `tune-shelter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .tightest = 3.424F,
    .packing = 2.418F,
    .two_along_rim = -1.607F,
    .three_along_rim = 0.342F,
    .four_along_rim = 0.694F,
    .two_in_corner = 1.986F,
    .three_in_corner = 0.090F,
    .four_in_corner = -0.847F,
    .long_inland = -2.110F,
    .single_on_rim = -0.276F,
    .single_in_corner = -0.225F,
    .single_near_rim = -0.059F,
    .single_by_zone = -0.083F,
    .single_by_single = -0.026F,
    .late_single = 1.673F,
    .late_long = 0.392F,
};

}  // namespace seabattle::expert
