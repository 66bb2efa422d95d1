#include "rules/fleet.h"

#include <algorithm>

#include "base/phrase.h"
#include "rules/miscount.h"

namespace seabattle {

Result<Fleet> Fleet::from_cells(CellSet cells) {
  const Result<std::vector<Ship>> ships = find_ships(cells);
  if (!ships) return ships.error();
  for (int length = kLongestShip; length >= 1; --length) {
    const auto found = static_cast<int>(std::ranges::count(*ships, length, &Ship::length));
    const int needed = ShipCounts::full_fleet()[length];
    if (found < needed) return miscount(found, length, needed);
  }
  Fleet fleet;
  fleet.cells_ = cells;
  std::ranges::copy(*ships, fleet.ships_.begin());
  return fleet;
}

Result<Fleet> Fleet::from_ships(std::span<const Ship> ships) {
  CellSet cells;
  for (const Ship ship : ships) {
    if (ship.zone().meets(cells)) {
      return problem("the ship at %1 touches another", ship.origin());
    }
    cells |= ship.cells();
  }
  return from_cells(cells);
}

Result<Fleet> Fleet::from_digits(std::string_view digits) {
  if (digits.size() != Cell::kCount || digits.find_first_not_of("01") != std::string_view::npos) {
    return problem("a fleet is 100 digits, each 0 or 1");
  }
  CellSet cells;
  for (const Cell cell : CellSet::all()) {
    if (digits[cell.index()] == '1') cells.insert(cell);
  }
  return from_cells(cells);
}

std::string Fleet::digits() const {
  std::string digits(Cell::kCount, '0');
  for (const Cell cell : cells_) digits[cell.index()] = '1';
  return digits;
}

Answer Fleet::answer(Cell shot, CellSet earlier) const {
  if (!cells_.contains(shot) || earlier.contains(shot)) return Answer::miss;
  earlier.insert(shot);
  const auto is_struck = [shot](Ship ship) { return ship.cells().contains(shot); };
  return earlier.contains(std::ranges::find_if(ships_, is_struck)->cells()) ? Answer::kill
                                                                            : Answer::hit;
}

}  // namespace seabattle
