#pragma once

#include <seabattle/base/result.h>
#include <seabattle/rules/fleet.h>
#include <seabattle/rules/position.h>

#include <optional>
#include <sstream>
#include <string>

// A namespace of their own keeps the tests' names clear of any that the library gains.
namespace seabattle::pins {

inline const std::string sample_digits =
    "1111011100"
    "0000000000"
    "0000110110"
    "0000000000"
    "1101010100"
    "0000000000"
    "1000000000"
    "1000000000"
    "1000000000"
    "0000000001";

/// A position against that fleet. It is half played, so it is quick even under a sanitizer.
inline const std::string sample_marks =
    "####.###.."
    ".........."
    "o.o.x....o"
    ".o....o..."
    "##.#......"
    ".......o.."
    "...o.o...o"
    ".o....o..."
    "...o....o."
    ".o...o....";

inline Fleet sample_fleet() { return *Fleet::from_digits(sample_digits); }
inline Position sample_position() { return Position::from_marks(sample_marks).value(); }

/// The cell of a name such as "A5".
inline Cell at(const std::string& name) { return {name.at(0) - 'A', name.at(1) - '0'}; }

inline std::string name_of(Cell cell) {
  return {static_cast<char>('A' + cell.column()), static_cast<char>('0' + cell.row())};
}

/// The cells of names such as "A5 B5".
inline CellSet cells(const std::string& names) {
  CellSet set;
  std::istringstream words(names);
  for (std::string name; words >> name;) set.insert(at(name));
  return set;
}

template <class Cells>
std::string names_of(const Cells& some) {
  std::string names;
  for (const Cell cell : some) names += (names.empty() ? "" : " ") + name_of(cell);
  return names;
}

inline Ship ship_on(const std::string& names) { return Ship::from_cells(cells(names)).value(); }

template <class Value>
std::string problem_of(const Result<Value>& result) {
  return result ? "no problem" : result.error().text;
}

inline std::string problem_of(const std::optional<Problem>& problem) {
  return problem ? problem->text : "no problem";
}

}  // namespace seabattle::pins
