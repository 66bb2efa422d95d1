#pragma once

#include <functional>

#include "base/random.h"
#include "engine/expert/tightest_layouts.h"
#include "engine/regions.h"
#include "rules/fleet.h"

namespace seabattle::tuning {

using expert::LongShips;

LongShips long_ships_of(const Fleet& fleet);
CellSet cells_of(const LongShips& ships);

/// Lifts one long ship and drops it elsewhere, with a chance in proportion to the exponential of
/// the `liking` for the result. The singles are drawn afresh. Where that fails, nothing moves.
Fleet with_a_ship_moved(const Fleet& fleet, const std::function<double(const LongShips&)>& liking,
                        Random& random);

}  // namespace seabattle::tuning
