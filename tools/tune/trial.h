#pragma once

#include <functional>
#include <optional>

#include "base/random.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle::tuning {

using Shoot = std::function<Cell(const Position&)>;

/// A fleet to sink in a trial.
struct Target {
  Fleet fleet;
  CellSet single_cells;  ///< Those that its singles were drawn evenly from, if they were.

  /// Whether the hunt for the singles hurries those cells, in place of a plan.
  bool is_hunt_hurried = false;
};

/// These long ships, with singles drawn afresh and evenly among the free cells of `allowed`.
/// Nothing if they do not fit there.
std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random);

/// The same for the long ships of this fleet, anywhere on the board.
Target with_fresh_singles(const Fleet& fleet, Random& random);

/// Follows a game, and tells the misses that luck in finding singles saves. The chance of each such
/// find is known exactly, so the luck averages zero.
class Luck {
 public:
  explicit Luck(const Target& target);

  /// That a single is there, for one who knows the long ships.
  double chance_of_single(Cell cell) const;

  /// Call it for every shot, in order.
  double of(Cell shot, Answer answer);

 private:
  CellSet single_cells_;
  int singles_ = ShipCounts::full_fleet()[1];
  int ways_;  ///< To put those singles there.
};

/// The misses that sinking the target takes, with the luck taken out: the mean stays true, and it
/// takes several times fewer games to measure.
double luckless_misses(const Target& target, const Shoot& shoot);

}  // namespace seabattle::tuning
