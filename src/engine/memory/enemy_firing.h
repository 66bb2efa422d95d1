#pragma once

#include <span>

#include "engine/memory/past_game.h"

namespace seabattle::expert {

/// How slow this enemy is to try each cell, judging by earlier games, oldest first: minus the
/// logarithm of its rate of fire there, where 0 is the rate of firing at random. All 0 if the last
/// game contradicted those before it.
PerCell<float> enemy_lateness(std::span<const PastGame> games);

}  // namespace seabattle::expert
