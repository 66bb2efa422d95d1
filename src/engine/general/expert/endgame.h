#pragma once

#include <optional>
#include <span>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

/// Where no more than `most_fleets` are left, it plays each of the `shots` out against every one of
/// them, going on with the likeliest cell. It gives the first of the shots with the fewest misses.
std::optional<Cell> best_played_out(const Position& position, const Puzzle& puzzle,
                                    std::span<const Cell> shots, int most_fleets);

}  // namespace seabattle::general
