#pragma once

#include <algorithm>

#include "rules/general/rule_set.h"

namespace seabattle::reading {

/// What a reader must know of the boards that it looks for.
struct Shape {
  Shape() = default;
  Shape(int columns, int rows) : width(columns), height(rows) {}
  explicit Shape(const RuleSet& rules) : Shape(rules.width(), rules.height()) {}

  int cells() const { return width * height; }

  /// A row with a slip or two in it is still a row, and so gets a message about that slip.
  int nearly_a_row() const { return std::max(width - 2, RuleSet::kSmallestSide); }

  int width = kBoardSize;
  int height = kBoardSize;
  int ship_letters = 0;  ///< So many letters, from `a` on, may be the marks of ships.
};

}  // namespace seabattle::reading
