#pragma once

#include <array>

#include "rules/cell_set.h"

namespace seabattle {

/// One of the eight ways to turn or mirror the board. The rules are the same under all of them.
struct Symmetry {
  bool transpose = false;  ///< Applied before the mirrors.
  bool mirror_rows = false;
  bool mirror_columns = false;

  constexpr Cell operator()(Cell cell) const {
    const int column = transpose ? cell.row() : cell.column();
    const int row = transpose ? cell.column() : cell.row();
    return {mirror_columns ? kBoardSize - 1 - column : column,
            mirror_rows ? kBoardSize - 1 - row : row};
  }

  constexpr CellSet operator()(CellSet cells) const {
    CellSet image;
    for (const Cell cell : cells) image.insert((*this)(cell));
    return image;
  }
};

inline constexpr std::array<Symmetry, 8> kSymmetries{{{false, false, false},
                                                      {true, false, false},
                                                      {false, true, false},
                                                      {true, true, false},
                                                      {false, false, true},
                                                      {true, false, true},
                                                      {false, true, true},
                                                      {true, true, true}}};

}  // namespace seabattle
