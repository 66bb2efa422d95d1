#pragma once

#include <ostream>
#include <string>
#include <string_view>

#include "rules/general/fleet.h"
#include "rules/general/game.h"

namespace seabattle {

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }

inline std::ostream& operator<<(std::ostream& out, const RuleSet& rules) {
  return out << rules.name();
}

namespace general {

inline std::ostream& operator<<(std::ostream& out, Cell cell) { return out << to_string(cell); }
inline std::ostream& operator<<(std::ostream& out, const Response& response) {
  return out << to_string(response);
}

}  // namespace general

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
general::Game sample_game(const general::Fleet& first, const general::Fleet& second);

RuleSet rule_set(std::string_view text);

/// Some legal fleet, the same for one seed.
general::Fleet some_fleet(const RuleSet& rules, std::uint64_t seed = 0);

/// Shots in their order, each with its answer: "C 1 Miss", "F 3 Kill 2".
general::Position after(const RuleSet& rules, std::initializer_list<std::string_view> shots);

}  // namespace test
}  // namespace seabattle
