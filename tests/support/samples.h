#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "rules/fleet.h"
#include "rules/game.h"

namespace seabattle {

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }

namespace test {

/// The example of docs/rules.md.
inline constexpr std::string_view kFleetDigits =
    "1101001111"
    "0001000000"
    "0001000001"
    "0000000001"
    "0100000000"
    "0100001000"
    "0100000000"
    "0000000000"
    "0001010010"
    "1000000010";

Fleet sample_fleet();

/// The sample fleet, mirrored in the diagonal.
Fleet other_fleet();

Cell cell(std::string_view name);
CellSet cells(std::initializer_list<std::string_view> names);

/// Marks in reading order; the rest of the board is `fill`.
Position position(std::string marks, char fill = '.');

/// Both players fire in reading order, side 0 first, until one has won.
Game sample_game(const PerSide<Fleet>& fleets);

}  // namespace test
}  // namespace seabattle
