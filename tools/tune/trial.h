#pragma once

#include <functional>
#include <optional>

#include "base/random.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle::tuning {

using Shoot = std::function<Cell(const Position&)>;

/// A fleet whose singles are known to be drawn from some cells, by the product of their weights.
struct Target {
  Fleet fleet;
  CellSet single_cells;  ///< Empty if nothing is known of how they were drawn.
  PerCell<float> weights = PerCell<float>::filled(1);
};

/// These long ships, with singles drawn afresh and evenly among the free cells of `allowed`.
/// Nothing if they do not fit there.
std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random);

/// Follows a game, and tells the misses that luck in finding singles saves. The chance of each such
/// find is known exactly, so the luck averages zero.
class Luck {
 public:
  explicit Luck(const Target& target);

  /// Call it for every shot, in order.
  double of(Cell shot, Answer answer);

 private:
  PerCell<float> weights_;
  CellSet single_cells_;
  int singles_ = ShipCounts::full_fleet()[1];
  double ways_;  ///< To put those singles there.
};

/// The misses that sinking the target takes, with the luck taken out: the mean stays true, and it
/// takes several times fewer games to measure.
double luckless_misses(const Target& target, const Shoot& shoot);

}  // namespace seabattle::tuning
