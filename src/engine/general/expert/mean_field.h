#pragma once

#include <optional>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

/// Nearly the count, and hundreds of times as fast. It lists every way to
/// cover the hits, and lets the other ships hinder each other only on average. That is close where
/// ships may touch and have room. Nothing elsewhere, or if the hits have too many covers.
std::optional<Tally<double>> count_by_mean_field(const Puzzle& puzzle);

}  // namespace seabattle::general
