#pragma once

#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// The singles that cost the shooter most beside a fleet's long ships, as far as that many games
/// show. It goes only by the shots that it sees, and shares nothing with the shooter's planner.
Fleet with_worst_singles(const Fleet& fleet, const ShooterConfig& shooter, int games,
                         Random& random);

}  // namespace seabattle::tuning
