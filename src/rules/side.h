#pragma once

#include <array>
#include <cassert>

#include "base/table.h"

namespace seabattle {

/// One of the two players: 0 or 1, as in a record.
class Side {
 public:
  static constexpr int kCount = 2;

  constexpr Side() = default;
  explicit constexpr Side(int index) : second_(index == 1) { assert(index == 0 || index == 1); }

  constexpr int index() const { return second_ ? 1 : 0; }
  constexpr Side other() const { return Side(1 - index()); }

  friend constexpr bool operator==(Side, Side) = default;

 private:
  bool second_ = false;
};

inline constexpr std::array<Side, 2> kSides{Side(0), Side(1)};

template <class Value>
using PerSide = Table<Side, Value>;

}  // namespace seabattle
