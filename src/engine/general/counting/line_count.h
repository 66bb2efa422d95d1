#pragma once

// Counting where ships may touch anyhow. docs/solver.md explains the method.

#include <cstdint>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

inline constexpr int kMostShipsByLines = 5;

/// About how many nanoseconds `count_by_lines` takes at most on a fast machine.
std::int64_t work_by_lines(const Puzzle& puzzle);

/// The rules must be `touch=any`, with no more than `kMostShipsByLines` to place. So few ships
/// never pass 2^53 fleets, and the doubles are therefore exact.
Tally<double> count_by_lines(const Puzzle& puzzle);

}  // namespace seabattle::general
