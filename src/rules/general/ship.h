#pragma once

#include <array>
#include <cstdint>
#include <numeric>
#include <optional>

#include "rules/general/cell_set.h"
#include "rules/ship.h"

namespace seabattle::general {

inline constexpr int kLongestShip = 8;
inline constexpr int kMostShips = 20;

/// A ship in its place. Ships are ordered by length, then by origin.
class Ship {
 public:
  constexpr Ship() = default;
  Ship(seabattle::Ship classic) : Ship(classic.origin(), classic.length(), classic.direction()) {}

  /// It must lie within the largest board. A ship of one cell always lies across.
  constexpr Ship(Cell origin, int length, Direction direction)
      : length_(static_cast<std::uint8_t>(length)),
        origin_(origin),
        direction_(length == 1 ? Direction::across : direction) {
    assert(length >= 1 && Cell::exists(origin.column() + width() - 1, origin.row() + height() - 1));
  }

  /// The ship with these two ends, in either order, if they are in line and near enough.
  static std::optional<Ship> between(Cell one_end, Cell other_end);

  /// The ship that consists of exactly these cells, if they are one.
  static std::optional<Ship> from_cells(const CellSet& cells);

  constexpr int length() const { return length_; }
  constexpr Direction direction() const { return direction_; }
  constexpr int width() const { return direction_ == Direction::across ? length_ : 1; }
  constexpr int height() const { return direction_ == Direction::down ? length_ : 1; }

  /// Its top left cell, and its bottom right one.
  constexpr Cell origin() const { return origin_; }
  constexpr Cell tail() const { return (*this)[length_ - 1]; }

  /// Its cell that many steps from the origin.
  constexpr Cell operator[](int steps) const {
    const int stride = direction_ == Direction::across ? 1 : kLargestSide;
    return Cell::from_index(origin_.index() + (steps * stride));
  }

  constexpr CellSet cells() const { return CellSet::rectangle(origin_, width(), height()); }

  constexpr bool covers(Cell cell) const {
    const int right = cell.column() - origin_.column();
    const int down = cell.row() - origin_.row();
    return right >= 0 && right < width() && down >= 0 && down < height();
  }

  friend constexpr auto operator<=>(Ship, Ship) = default;

 private:
  std::uint8_t length_ = 1;
  Cell origin_;
  Direction direction_ = Direction::across;
};

/// How many ships there are of each length.
class ShipCounts {
 public:
  constexpr int& operator[](int length) { return by_length_[length - 1]; }
  constexpr int operator[](int length) const { return by_length_[length - 1]; }

  constexpr int total() const { return std::accumulate(by_length_.begin(), by_length_.end(), 0); }

  friend constexpr bool operator==(const ShipCounts&, const ShipCounts&) = default;

 private:
  std::array<int, kLongestShip> by_length_{};
};

}  // namespace seabattle::general
