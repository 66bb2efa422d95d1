#pragma once

// Written by `bench-expert tune-placer` and `tune-shelter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .tightest = 3.350F,
    .packing = 3.061F,
    .lure = 0.774F,
    .single_on_rim = -0.092F,
    .single_in_corner = 0.116F,
    .single_near_rim = -0.009F,
    .single_by_zone = -0.018F,
    .single_by_single = -0.007F,
    .late_single = 1.673F,
    .late_long = 0.392F,
};

}  // namespace seabattle::expert
