#pragma once

#include <cassert>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "base/table.h"

namespace seabattle {

inline constexpr int kBoardSize = 10;

/// A square of the field. Columns and rows count from 0 at the top left.
class Cell {
 public:
  static constexpr int kCount = kBoardSize * kBoardSize;

  constexpr Cell() = default;
  constexpr Cell(int column, int row)
      : index_(static_cast<std::uint8_t>((row * kBoardSize) + column)) {
    assert(exists(column, row));
  }

  /// Cells are numbered in reading order.
  static constexpr Cell from_index(int index) {
    assert(index >= 0 && index < kCount);
    Cell cell;
    cell.index_ = static_cast<std::uint8_t>(index);
    return cell;
  }

  static constexpr bool exists(int column, int row) {
    return column >= 0 && column < kBoardSize && row >= 0 && row < kBoardSize;
  }

  constexpr int index() const { return index_; }
  constexpr int column() const { return index_ % kBoardSize; }
  constexpr int row() const { return index_ / kBoardSize; }

  friend constexpr auto operator<=>(Cell, Cell) = default;

 private:
  std::uint8_t index_ = 0;
};

template <class Value>
using PerCell = Table<Cell, Value>;

/// "A 5": the column's letter, a space, and the row from 0.
std::string to_string(Cell cell);

/// Reads exactly what `to_string` writes.
std::optional<Cell> parse_cell(std::string_view text);

}  // namespace seabattle
