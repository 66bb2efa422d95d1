#pragma once

// The hunt for a ship ends soonest if few shots cover all its places. These say how well a cell
// fits such a pattern.

#include <span>

#include "rules/general/ship.h"

namespace seabattle::general {

/// Every ship of that length lies on one cell of each diagonal lattice with that spacing. This is
/// about how many more shots the hunt takes on a cell's better lattice than on the best of all.
/// `chances` are one such ship's.
PerCell<float> lattice_regret(const PerCell<float>& chances, std::span<const Cell> cells,
                              int length);

struct CoverModel {
  float odds;     ///< Of a cell being in the pattern, before any place asks for it.
  float penalty;  ///< The share of its weight that a pattern loses for each place that it misses.
  int rounds;
};

/// Each cell's chance of being in a small pattern that meets most of the places, by belief
/// propagation. Unlike a lattice, such a pattern adapts to each corner of the board.
PerCell<float> cover_chances(std::span<const Ship> places, std::span<const Cell> cells,
                             CoverModel model);

}  // namespace seabattle::general
