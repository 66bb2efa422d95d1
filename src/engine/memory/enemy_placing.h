#pragma once

#include <span>

#include "engine/expert/belief.h"
#include "engine/memory/past_game.h"

namespace seabattle::expert {

/// Where this enemy will place its ships, judging by earlier games, oldest first. Every hypothesis
/// keeps some probability, so a few answers are enough to notice that the enemy has changed.
OpponentModel expected_placing(std::span<const PastGame> games, const ShooterTuning& tuning);

}  // namespace seabattle::expert
