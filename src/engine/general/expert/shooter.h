#pragma once

#include <vector>

#include "base/random.h"
#include "engine/general/expert/belief.h"

namespace seabattle::general {

/// The expert's shots: up to `count`, and fewer where no more cells can hold a ship.
std::vector<Cell> expert_shots(const Position& position, int count, Counter& counter,
                               Random& random);

}  // namespace seabattle::general
