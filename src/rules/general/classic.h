#pragma once

// From the general types back to the released ones. The board and the fleet must be the classic.

#include "rules/general/fleet.h"
#include "rules/general/position.h"

namespace seabattle::general {

inline seabattle::Cell to_classic(Cell cell) { return {cell.column(), cell.row()}; }

inline seabattle::CellSet to_classic(const CellSet& cells) {
  seabattle::CellSet classic;
  for (const Cell cell : cells) classic.insert(to_classic(cell));
  return classic;
}

inline seabattle::Ship to_classic(Ship ship) {
  return seabattle::Ship::at(to_classic(ship.origin()), ship.length(), ship.direction()).value();
}

inline seabattle::Fleet to_classic(const Fleet& fleet) {
  return *seabattle::Fleet::from_cells(to_classic(fleet.cells()));
}

inline seabattle::Position to_classic(const Position& position) {
  seabattle::ShipCounts afloat;
  for (int length = 1; length <= seabattle::kLongestShip; ++length) {
    afloat[length] = position.afloat()[length];
  }
  return {to_classic(position.misses()), to_classic(position.hits()), to_classic(position.sunk()),
          afloat};
}

}  // namespace seabattle::general
