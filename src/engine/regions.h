#pragma once

// Parts of the board that placers and shooters treat specially.

#include "rules/ship.h"

namespace seabattle {

inline constexpr CellSet kRim = CellSet::rim();
inline constexpr CellSet kNearRim = kRim.with_border() - kRim;
inline constexpr CellSet kCorners = (CellSet::row(0) | CellSet::row(kBoardSize - 1)) &
                                    (CellSet::column(0) | CellSet::column(kBoardSize - 1));

inline constexpr int kSingles = ShipCounts::full_fleet()[1];

/// A single in this cell and its border.
inline CellSet zone_of(Cell cell) { return Ship::from_index(cell.index()).zone(); }

/// The size of a set, as a term in a score.
constexpr float count(CellSet cells) { return static_cast<float>(cells.size()); }

/// The cells of the long ships among some whole ships.
constexpr CellSet without_singles(CellSet ships) {
  CellSet rest = ships;
  for (const Cell cell : ships) {
    if ((CellSet{cell}.with_sides() & ships).size() == 1) rest.erase(cell);
  }
  return rest;
}

/// The cells that the long ships among these leave to the singles.
constexpr CellSet room_of(CellSet ships) { return ~without_singles(ships).with_border(); }

}  // namespace seabattle
