#pragma once

// Written by `bench-expert tune-shooter`.

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr ShooterTuning kTunedShooter{
    .spread_prior = -1.591F,
    .inland_prior = -2.063F,
    .rim_prior = -2.294F,
    .loose_prior = -1.113F,
    .tight_prior = -0.427F,
    .coastal_prior = -0.465F,
    .spread_edge = -0.194F,
    .loose_edge = 0.462F,
    .loose_overlap = 0.480F,
    .tight_edge = 0.761F,
    .tight_overlap = 0.853F,
    .tight_single_edge = -0.034F,
    .tight_single_overlap = 0.186F,
    .coastal_single_edge = 0.520F,
    .coastal_single_overlap = -0.242F,
    .single_worth = 0.444F,
    .single_worth_if_packed = 0.819F,
    .two_worth = 0.335F,
    .four_worth = -0.268F,
    .sureness = 2.129F,
    .border = -0.465F,
    .border_per_single = -0.038F,
    .border_if_packed = -0.408F,
    .wound_border = -0.402F,
    .clearance = -0.017F,
    .follow_up = -0.100F,
    .open_sides = 0.008F,
    .open_corners = -0.089F,
    .parity = -0.101F,
    .on_rim = 0.058F,
    .in_corner = 0.238F,
    .noise = 0.046F,
    .noise_if_packed = 0.077F,
    .finish = 0.445F,
    .finish_if_packed = -0.134F,
    .finish_in_line = 0.169F,
    .finish_sureness = 1.662F,
    .finish_clearance = -0.011F,
    .last_open_neighbours = -0.106F,
    .last_on_rim = 0.019F,
    .last_in_corner = 0.079F,
    .last_noise = -0.004F,
};

}  // namespace seabattle::expert
