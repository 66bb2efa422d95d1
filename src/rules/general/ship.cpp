#include "rules/general/ship.h"

#include <algorithm>

namespace seabattle::general {

std::optional<Ship> Ship::between(Cell one_end, Cell other_end) {
  const Cell origin = std::min(one_end, other_end);
  const Cell tail = std::max(one_end, other_end);
  const int right = tail.column() - origin.column();
  const int down = tail.row() - origin.row();
  if ((right != 0 && down != 0) || right + down >= kLongestShip) return std::nullopt;
  return Ship(origin, right + down + 1, down == 0 ? Direction::across : Direction::down);
}

std::optional<Ship> Ship::from_cells(const CellSet& cells) {
  const int length = cells.size();
  if (length == 0) return std::nullopt;
  const std::optional<Ship> ship = between(cells.first(), cells[length - 1]);
  return ship && ship->length() == length && ship->cells() == cells ? ship : std::nullopt;
}

}  // namespace seabattle::general
