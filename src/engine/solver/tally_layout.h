#pragma once

#include <array>

#include "rules/ship.h"

namespace seabattle::solver {

/// Tallies are stored and added a cache line at a time.
inline constexpr int kLanesPerLine = 16;
inline constexpr int kMostLines = 4;

/// A node has one tally for each combination of 1-, 2- and 3-cell ships still to be placed: at most
/// 5 · 4 · 3 = 60. They lie in mixed radix, so that placing a ship shifts all of them by one
/// stride. The 4-cell ship has no digit; it decides which half of the graph a node is in.
class TallyLayout {
 public:
  TallyLayout() = default;
  explicit TallyLayout(ShipCounts afloat) : afloat_(afloat) {
    strides_[1] = 1;
    strides_[2] = afloat[1] + 1;
    strides_[3] = strides_[2] * (afloat[2] + 1);
  }

  int lanes() const { return strides_[3] * (afloat_[3] + 1); }

  /// The lane in which every ship is still to be placed. In lane 0, none is.
  int full_lane() const { return lanes() - 1; }

  /// Length 0 stands for leaving a cell empty.
  int stride(int length) const { return strides_[length]; }

  bool has_ship(int lane, int length) const {
    return strides_[length] == 0 || (lane / strides_[length]) % (afloat_[length] + 1) > 0;
  }

 private:
  ShipCounts afloat_;
  std::array<int, kLongestShip + 1> strides_{};
};

}  // namespace seabattle::solver
