#pragma once

// Written by `bench-expert tune-shooter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr ShooterTuning kTunedShooter{
    .crowding = 0.300F,
    .spread_prior = 0.000F,
    .inland_prior = -2.400F,
    .rim_prior = -0.800F,
    .wary_prior = -1.200F,
    .tight_prior = 0.500F,
    .tightest_prior = -0.100F,
    .spread_edge = -0.106F,
    .spread_overlap = -0.051F,
    .spread_single_edge = -0.021F,
    .wary_overlap = 0.300F,
    .wary_waste = 0.500F,
    .tight_edge = 0.600F,
    .tight_overlap = 0.400F,
    .tight_waste = 0.700F,
};

}  // namespace seabattle::expert
