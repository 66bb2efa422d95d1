#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "rules/general/position.h"

namespace seabattle::general {

/// A position, reduced to what a count needs: choose a place for each ship, keep the ships as far
/// apart as the rules ask, and cover the hits. Whatever `tell` gave away is in the list of places.
struct Puzzle {
  /// Nothing if it is plain that no fleet fits.
  static std::optional<Puzzle> of(const Position& position);

  RuleSet rules;
  ShipCounts ships;  ///< All but the sunk ones whose place is certain.
  CellSet to_cover;
  std::vector<Ship> places;
  int afloat_places = 0;  ///< The first so many. The others are for sunk ships in doubt.

  /// Under `tell=ship`, in how many ways the ships not yet named can take their letters.
  std::uint64_t letterings = 1;
};

/// The fleets that solve a puzzle, letterings aside, and how many of them use each of its places.
template <class Number>
struct Tally {
  Number fleets = 0;
  std::vector<Number> places;
};

}  // namespace seabattle::general
