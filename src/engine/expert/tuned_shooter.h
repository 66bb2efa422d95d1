#pragma once

// Written by `bench-expert tune-shooter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr ShooterTuning kTunedShooter{
    .crowding = 0.35F,
    .spread_prior = -1.017F,
    .inland_prior = -2.069F,
    .rim_prior = -2.567F,
    .loose_prior = -1.018F,
    .tight_prior = -0.7F,
    .tightest_prior = -0.7F,
    .spread_edge = -0.202F,
    .loose_edge = 0.407F,
    .loose_overlap = 0.627F,
    .tight_edge = 0.775F,
    .tight_overlap = 0.781F,
    .tight_single_edge = -0.034F,
    .tight_single_overlap = -0.006F,
    .single_worth = 0.310F,
    .single_worth_if_packed = 0.923F,
    .two_worth = 0.481F,
    .four_worth = -0.095F,
    .sureness = 2.871F,
    .border = -0.753F,
    .border_per_single = -0.139F,
    .border_if_packed = -0.473F,
    .border_if_tightest = -1,
    .wound_border = -0.498F,
    .clearance = -0.018F,
    .follow_up = 0.507F,
    .open_sides = 0.093F,
    .open_corners = -0.224F,
    .parity = -0.096F,
    .on_rim = 0.020F,
    .on_rim_if_packed = -0.222F,
    .in_corner = 0.343F,
    .in_corner_if_packed = 0.302F,
    .near_rim = 0.068F,
    .near_rim_if_packed = 0.053F,
    .by_wreck = 0.027F,
    .by_wreck_if_packed = 0.014F,
    .noise = 0.072F,
    .noise_if_packed = 0.206F,
    .finish = 1.198F,
    .finish_if_packed = -1.112F,
    .finish_in_line = 0.417F,
    .finish_sureness = 1.613F,
    .finish_clearance = -0.103F,
    .last_open_neighbours = -0.028F,
    .last_on_rim = 0.001F,
    .last_in_corner = 0.365F,
    .last_near_rim = -0.027F,
    .last_by_wreck = 0.004F,
    .last_by_single = -0.009F,
    .last_noise = 0.245F,
    .last_noise_if_packed = -0.015F,
};

}  // namespace seabattle::expert
