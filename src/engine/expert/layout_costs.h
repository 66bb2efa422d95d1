#pragma once

// Written by `bench-expert cost-layouts`.

#include <array>

namespace seabattle::expert {

/// For each row of layout_table.h, the misses beyond the mean that it costs a shooter.
// clang-format off
inline constexpr std::array kLayoutCosts{
    -0.81F,
    -0.80F,
    0.34F,
    0.49F,
    -0.90F,
    0.52F,
    0.69F,
    -0.29F,
    -0.21F,
    0.55F,
    0.12F,
    0.36F,
    0.43F,
    -0.20F,
    -0.23F,
    -0.32F,
    -0.83F,
    -0.72F,
    -0.42F,
    -0.79F,
    0.91F,
    0.81F,
    0.23F,
    -0.08F,
    0.54F,
    0.10F,
    0.02F,
    -0.17F,
    -0.21F,
    -0.21F,
    0.41F,
    0.58F,
    0.55F,
    -0.40F,
    0.23F,
    0.15F,
    0.25F,
    0.66F,
    0.60F,
    -0.65F,
    0.62F,
    -0.27F,
    -0.09F,
    0.35F,
    -0.10F,
    -0.27F,
    -0.22F,
    -0.22F,
    0.05F,
    0.09F,
    0.24F,
    -0.72F,
    0.11F,
    -0.57F,
    -0.22F,
    -0.10F,
};
// clang-format on

}  // namespace seabattle::expert
