#pragma once

// Written by `bench-expert cost-layouts`.

#include <array>

namespace seabattle::expert {

/// For each row of layout_table.h, the misses beyond the mean that it costs the `hard` level.
// clang-format off
inline constexpr std::array kLayoutCosts{
    -1.32F,
    -1.48F,
    0.69F,
    1.03F,
    -1.04F,
    1.78F,
    2.03F,
    0.11F,
    0.38F,
    1.82F,
    0.83F,
    1.52F,
    1.56F,
    0.32F,
    -0.29F,
    -0.65F,
    -1.91F,
    -1.69F,
    -0.91F,
    -1.95F,
    1.61F,
    1.10F,
    -0.42F,
    -0.20F,
    0.85F,
    0.65F,
    0.25F,
    0.17F,
    -0.69F,
    -0.55F,
    -0.02F,
    1.09F,
    0.40F,
    -0.73F,
    0.20F,
    0.66F,
    0.07F,
    0.85F,
    1.12F,
    -1.34F,
    1.12F,
    -0.66F,
    -0.35F,
    0.47F,
    -0.66F,
    -0.89F,
    -0.82F,
    -0.93F,
    -0.61F,
    -0.69F,
    -0.12F,
    -1.15F,
    0.41F,
    -0.91F,
    -0.13F,
    0.00F,
};
// clang-format on

}  // namespace seabattle::expert
