#pragma once

#include <optional>
#include <vector>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

/// Each place's chance, nearly, and hundreds of times as fast as a count. It lists every way to
/// cover the hits, and lets the other ships hinder each other only on average. That is close where
/// ships may touch and have room. Nothing elsewhere, or if the hits have too many covers.
std::optional<std::vector<float>> mean_field_chances(const Puzzle& puzzle);

}  // namespace seabattle::general
