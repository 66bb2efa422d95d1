#include "rules/ship.h"

#include <algorithm>
#include <functional>
#include <string>

#include "base/phrase.h"
#include "rules/miscount.h"

namespace seabattle {
namespace {

/// Empty if the ship would stick out of the board.
constexpr CellSet cells_of(Cell origin, int length, Direction direction) {
  CellSet cells;
  for (int i = 0; i < length; ++i) {
    const int column = origin.column() + (direction == Direction::across ? i : 0);
    const int row = origin.row() + (direction == Direction::down ? i : 0);
    if (!Cell::exists(column, row)) return {};
    cells.insert({column, row});
  }
  return cells;
}

constexpr std::array<Ship, Ship::kCount> kAllShips = [] {
  std::array<Ship, Ship::kCount> ships;
  for (int i = 0; i < Ship::kCount; ++i) ships[i] = Ship::from_index(i);
  return ships;
}();

/// Where the ships of each length start among all, and where the last end.
constexpr std::array<int, kLongestShip + 1> kFirstOfLength{0, 100, 280, 440, Ship::kCount};

Problem misshapen(CellSet group) {
  const Cell origin = group.first();
  if (CellSet::row(origin.row()).contains(group) ||
      CellSet::column(origin.column()).contains(group)) {
    return problem("the ship at %1 has %n cell(s); the longest allowed has 4", origin,
                   group.size());
  }
  return problem("the ship at %1 is not straight, or touches another", origin);
}

}  // namespace

constinit const std::array<Ship::Shape, Ship::kCount> Ship::kShapes = [] {
  std::array<Shape, kCount> shapes;
  int count = 0;
  for (int length = 1; length <= kLongestShip; ++length) {
    for (const Cell origin : CellSet::all()) {
      for (const Direction direction : {Direction::across, Direction::down}) {
        const CellSet cells = cells_of(origin, length, direction);
        if (cells.empty() || (length == 1 && direction == Direction::down)) continue;
        shapes[count++] = {cells, cells.with_border(), length, direction};
      }
    }
  }
  return shapes;
}();

std::optional<Ship> Ship::at(Cell origin, int length, Direction direction) {
  return from_cells(cells_of(origin, length, direction));
}

std::optional<Ship> Ship::from_cells(CellSet cells) {
  if (cells.empty() || cells.size() > kLongestShip) return std::nullopt;
  const std::span<const Ship> ships = of_length(cells.size());
  for (const Ship ship : std::ranges::equal_range(ships, cells.first(), {}, &Ship::origin)) {
    if (ship.cells() == cells) return ship;
  }
  return std::nullopt;
}

std::span<const Ship> Ship::all() { return kAllShips; }

std::span<const Ship> Ship::of_length(int length) {
  assert(length >= 1 && length <= kLongestShip);
  return all().first(kFirstOfLength[length]).subspan(kFirstOfLength[length - 1]);
}

Result<std::vector<Ship>> find_ships(CellSet cells) {
  std::vector<Ship> ships;
  ships.reserve(ShipCounts::full_fleet().total());
  ShipCounts counts;
  while (!cells.empty()) {
    const CellSet group = cells.group_at(cells.first());
    const std::optional<Ship> ship = Ship::from_cells(group);
    if (!ship) return misshapen(group);
    cells -= group;
    if (ship->zone().meets(cells)) {
      const Cell theirs = (ship->zone() & cells).first();
      const Cell ours = (CellSet{theirs}.with_border() & group).first();
      return problem("the ships at %1 and %2 touch", ours, theirs);
    }
    ships.push_back(*ship);
    ++counts[ship->length()];
  }
  for (int length = kLongestShip; length >= 1; --length) {
    const int allowed = ShipCounts::full_fleet()[length];
    if (counts[length] > allowed) return miscount(counts[length], length, allowed);
  }
  std::ranges::stable_sort(ships, std::greater{}, &Ship::length);
  return ships;
}

}  // namespace seabattle
