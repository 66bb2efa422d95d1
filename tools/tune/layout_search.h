#pragma once

#include "base/random.h"
#include "tune/shooter_config.h"

namespace seabattle::tuning {

// Two searches for the long ships that cost a shooter most beside evenly drawn singles. The shooter
// plays without effort, since more is slow and hardly changes which layouts cost most.

/// By the `Adversary` that training also uses.
Fleet bred_layout(ShooterConfig shooter, int games, Random& random);

/// By moving one or two ships at a time, and keeping what costs most in play. It has no model of
/// the shooter, and training never meets it.
Fleet climbed_layout(Fleet start, ShooterConfig shooter, int games, Random& random);

}  // namespace seabattle::tuning
