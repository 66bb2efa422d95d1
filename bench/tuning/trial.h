#pragma once

#include <functional>
#include <optional>

#include "base/random.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle::tuning {

using Shoot = std::function<Cell(const Position&)>;

/// A fleet whose singles are known to be drawn evenly from some cells.
struct Target {
  Fleet fleet;
  CellSet hideouts;  ///< Empty if nothing is known of how they were drawn.
};

/// These long ships, with singles drawn afresh among the free cells of `allowed`. Nothing if
/// they do not fit there.
std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random);

/// The misses that sinking the target takes, less the shooter's luck in finding singles. The chance
/// of each such find is known exactly, so the luck averages zero: the mean stays true, and it takes
/// several times fewer games to measure.
double luckless_misses(const Target& target, const Shoot& shoot);

}  // namespace seabattle::tuning
