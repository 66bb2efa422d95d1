#pragma once

// Written by `bench-expert tune-shooter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr ShooterTuning kTunedShooter{
    .crowding = 0.343F,
    .spread_prior = -0.857F,
    .inland_prior = -1.908F,
    .rim_prior = -0.848F,
    .loose_prior = -3.902F,
    .tight_prior = 1.054F,
    .tightest_prior = 2.380F,
    .tightest_cost_weight = -0.135F,
    .spread_edge = -0.081F,
    .loose_edge = 0.601F,
    .loose_overlap = 0.383F,
    .tight_edge = 0.542F,
    .tight_overlap = 0.190F,
    .tight_single_edge = -0.057F,
    .tight_single_overlap = -0.009F,
};

}  // namespace seabattle::expert
