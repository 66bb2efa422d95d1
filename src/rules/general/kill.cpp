#include "rules/general/kill.h"

namespace seabattle::general {
namespace {

std::uint8_t run_from(Cell start, int right, int down, const CellSet& cells) {
  std::uint8_t steps = 0;
  int column = start.column() + right;
  int row = start.row() + down;
  for (; Cell::exists(column, row) && cells.contains(Cell(column, row)); ++steps) {
    column += right;
    row += down;
  }
  return steps;
}

}  // namespace

Kill::Kill(Cell shot, const CellSet& cells, int length)
    : shot_(shot),
      length_(static_cast<std::uint8_t>(length)),
      left_(run_from(shot, -1, 0, cells)),
      right_(run_from(shot, 1, 0, cells)),
      up_(run_from(shot, 0, -1, cells)),
      down_(run_from(shot, 0, 1, cells)) {}

std::vector<Ship> Kill::places(const ShipCounts& lengths) const {
  std::vector<Ship> ships;
  for (int length = 1; length <= kLongestShip; ++length) {
    if (length_ != 0 ? length != length_ : lengths[length] == 0) continue;
    for (int before = 0; before < length; ++before) {
      const int after = length - 1 - before;
      if (before <= left_ && after <= right_) {
        ships.emplace_back(Cell(shot_.column() - before, shot_.row()), length, Direction::across);
      }
      if (before <= up_ && after <= down_ && length > 1) {
        ships.emplace_back(Cell(shot_.column(), shot_.row() - before), length, Direction::down);
      }
    }
  }
  return ships;
}

void Kill::keep_off(const CellSet& others) { *this = Kill(shot_, reach() - others, length_); }

CellSet Kill::reach() const {
  return CellSet::rectangle({shot_.column() - left_, shot_.row()}, left_ + 1 + right_, 1) |
         CellSet::rectangle({shot_.column(), shot_.row() - up_}, 1, up_ + 1 + down_);
}

}  // namespace seabattle::general
