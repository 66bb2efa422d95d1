#pragma once

// The commonest kind of bot fires where the most placements overlap. Where that is depends on the
// answers so far, which a rate for each cell cannot capture; but such a bot is cheap to imitate.

#include <functional>
#include <span>

#include "base/random.h"
#include "engine/memory/past_game.h"

namespace seabattle::expert {

/// Whether the enemy of the last game fired much as the `medium` level does.
bool fires_by_density(std::span<const PastGame> games);

/// Of a few dozen fleets from `draw`, the long ships that hold out longest against that level, with
/// singles where it leaves them alone.
Fleet best_simulated_fleet(const std::function<Fleet()>& draw, Random& random);

}  // namespace seabattle::expert
