#pragma once

// Written by `bench-expert tune-placer` and `tune-shelter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .tightest = 2.703F,
    .packing = 2.440F,
    .two_along_rim = -1.129F,
    .three_along_rim = 0.277F,
    .four_along_rim = -0.064F,
    .two_in_corner = 0.871F,
    .three_in_corner = -0.133F,
    .four_in_corner = -0.717F,
    .long_inland = -1.420F,
    .single_on_rim = -0.278F,
    .single_in_corner = -0.156F,
    .single_near_rim = -0.049F,
    .single_by_zone = -0.062F,
    .single_by_single = -0.018F,
    .late_single = 0.000F,
    .late_long = 0.000F,
};

}  // namespace seabattle::expert
