#pragma once

// People put their ships on the rim, and above all in the corners, more often than chance would.

#include "engine/general/expert/belief.h"

namespace seabattle::general {

/// How much people like a place, where one inland has 1. It is fitted to the shares that
/// docs/strategy.md gives.
float peoples_liking(Ship ship, const RuleSet& rules);

/// Shifts a belief over even fleets towards people's liking. `prior` is the chance that the enemy
/// places as people do, and what the position has shown raises or lowers it.
void expect_people(Belief& belief, const Position& position, float prior);

}  // namespace seabattle::general
