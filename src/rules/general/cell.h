#pragma once

// The namespace `general` has the game under any rule set. Its namesakes outside are the released
// classic game, and convert to these by themselves.

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rules/cell.h"

namespace seabattle::general {

inline constexpr int kLargestSide = 16;

/// A square of the largest board. Every other board is that one's top left corner.
class Cell {
 public:
  static constexpr int kCount = kLargestSide * kLargestSide;

  constexpr Cell() = default;
  constexpr Cell(int column, int row)
      : index_(static_cast<std::uint8_t>((row * kLargestSide) + column)) {
    assert(exists(column, row));
  }
  constexpr Cell(seabattle::Cell classic) : Cell(classic.column(), classic.row()) {}

  static constexpr Cell from_index(int index) {
    return {index % kLargestSide, index / kLargestSide};
  }

  static constexpr bool exists(int column, int row) {
    return column >= 0 && column < kLargestSide && row >= 0 && row < kLargestSide;
  }

  /// For tables only. `RuleSet::number_of` counts the cells of a real board.
  constexpr int index() const { return index_; }
  constexpr int column() const { return index_ % kLargestSide; }
  constexpr int row() const { return index_ / kLargestSide; }

  friend constexpr auto operator<=>(Cell, Cell) = default;

 private:
  std::uint8_t index_ = 0;
};

template <class Value>
using PerCell = Table<Cell, Value>;

/// "A 5": the column's letter, a space, and the row from 0.
std::string to_string(Cell cell);

/// Reads exactly what `to_string` writes. `RuleSet::has` says whether the cell is on a board.
std::optional<Cell> parse_cell(std::string_view text);

}  // namespace seabattle::general
