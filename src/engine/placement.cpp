#include "engine/placement.h"

#include <optional>

namespace seabattle {
namespace {

std::optional<CellSet> drop_ships(Random& random) {
  CellSet cells;
  for (int length = kLongestShip; length >= 1; --length) {
    for (int i = 0; i < ShipCounts::full_fleet()[length]; ++i) {
      const Ship ship = random.pick(Ship::of_length(length));
      if (ship.zone().meets(cells)) return std::nullopt;
      cells |= ship.cells();
    }
  }
  return cells;
}

}  // namespace

// Starting afresh at the first clash keeps the choice exactly uniform. One try in 3,900 succeeds,
// which is still a hundred times faster than solving the empty board.
Fleet uniform_fleet(Random& random) {
  while (true) {
    if (const std::optional<CellSet> cells = drop_ships(random)) return *Fleet::from_cells(*cells);
  }
}

}  // namespace seabattle
