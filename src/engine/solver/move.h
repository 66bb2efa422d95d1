#pragma once

#include <array>
#include <cstdint>

#include "rules/ship.h"

namespace seabattle::solver {

/// What the sweep can do at a free cell: leave it empty, or start a ship there. Move 0 leaves it
/// empty, moves 1 to 4 lay a ship of that length downward, and the rest lay one across.
inline constexpr int kMoveCount = 8;
inline constexpr std::array<int, kMoveCount> kMoveLengths{0, 1, 2, 3, 4, 2, 3, 4};

constexpr bool lies_across(int move) { return move > kLongestShip; }

constexpr int move_of(int length, bool across) {
  return across && length > 1 ? length + kLongestShip - 1 : length;
}

/// A bit for each move.
using Moves = std::uint8_t;

constexpr bool has_move(unsigned moves, int move) { return ((moves >> move) & 1U) != 0; }

constexpr Moves moves_of_length(int length) {
  return static_cast<Moves>((1U << move_of(length, false)) | (1U << move_of(length, true)));
}

}  // namespace seabattle::solver
