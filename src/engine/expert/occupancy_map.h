#pragma once

#include <algorithm>
#include <array>

#include "engine/expert/hypothesis.h"
#include "rules/ship.h"

namespace seabattle::expert {

/// A ship as numbers, which are quicker to do sums with than its cells.
struct Outline {
  explicit Outline(Ship ship)
      : left(ship.origin().column()),
        top(ship.origin().row()),
        down(ship.direction() == Direction::down),
        right(left + (down ? 0 : ship.length() - 1)),
        bottom(top + (down ? ship.length() - 1 : 0)) {}

  int left;
  int top;
  bool down;
  int right;
  int bottom;
};

/// Where one ship of some length may lie, as summed-area tables over the origins of its places.
/// The places that touch another ship have their origins in a rectangle, so eight look-ups add
/// them.
class OccupancyMap {
 public:
  void reset(int length) {
    length_ = length;
    across_ = {};
    if (length > 1) down_ = {};
  }

  void put(const Outline& place, const PerHypothesis& chance) {
    (place.down ? down_ : across_)[place.top + 1][place.left + 1] = chance;
  }

  /// Call it between the last `put` and the first `touching`.
  void finish() {
    accumulate(across_);
    if (length_ > 1) accumulate(down_);
  }

  /// The chance that the ship touches or overlaps `other`.
  PerHypothesis touching(const Outline& other) const {
    const PerHypothesis across = sum(across_, other.left - length_, other.top - 1, other);
    return length_ == 1 ? across : across + sum(down_, other.left - 1, other.top - length_, other);
  }

 private:
  using Sums = std::array<std::array<PerHypothesis, kBoardSize + 1>, kBoardSize + 1>;

  static void accumulate(Sums& sums) {
    for (int row = 1; row <= kBoardSize; ++row) {
      PerHypothesis in_row;
      for (int column = 1; column <= kBoardSize; ++column) {
        in_row += sums[row][column];
        sums[row][column] = sums[row - 1][column] + in_row;
      }
    }
  }

  static PerHypothesis sum(const Sums& sums, int left, int top, const Outline& other) {
    const auto& above = sums[std::max(top, 0)];
    const auto& below = sums[std::min(other.bottom + 2, kBoardSize)];
    const int first = std::max(left, 0);
    const int last = std::min(other.right + 2, kBoardSize);
    return (below[last] - below[first]) - (above[last] - above[first]);
  }

  int length_ = 1;
  Sums across_;
  Sums down_;
};

}  // namespace seabattle::expert
