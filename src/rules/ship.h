#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "base/result.h"
#include "rules/cell_set.h"

namespace seabattle {

inline constexpr int kLongestShip = 4;

enum class Direction : std::uint8_t { across, down };

/// A ship in its place: one of the 580 that fit on the board.
class Ship {
 public:
  static constexpr int kCount = 580;

  constexpr Ship() = default;

  /// Nothing if it would stick out of the board. A ship of one cell always lies across.
  static std::optional<Ship> at(Cell origin, int length, Direction direction);

  /// The ship that consists of exactly these cells, if they are one.
  static std::optional<Ship> from_cells(CellSet cells);

  static constexpr Ship from_index(int index) {
    assert(index >= 0 && index < kCount);
    Ship ship;
    ship.index_ = static_cast<std::uint16_t>(index);
    return ship;
  }

  /// Ordered by length, then by origin.
  static std::span<const Ship> all();
  static std::span<const Ship> of_length(int length);

  constexpr int index() const { return index_; }
  int length() const { return kShapes[index_].length; }
  Direction direction() const { return kShapes[index_].direction; }
  CellSet cells() const { return kShapes[index_].cells; }

  /// Its top left cell.
  Cell origin() const { return cells().first(); }

  /// Its cells and all that touch them: where no other ship may be.
  CellSet zone() const { return kShapes[index_].zone; }

  friend constexpr auto operator<=>(Ship, Ship) = default;

 private:
  struct Shape {
    CellSet cells;
    CellSet zone;
    int length = 0;
    Direction direction = Direction::across;
  };
  static const std::array<Shape, kCount> kShapes;

  std::uint16_t index_ = 0;
};

template <class Value>
using PerShip = Table<Ship, Value>;

/// How many ships there are of each length.
class ShipCounts {
 public:
  static constexpr ShipCounts full_fleet() {
    ShipCounts counts;
    counts.by_length_ = {4, 3, 2, 1};
    return counts;
  }

  constexpr int& operator[](int length) { return by_length_[length - 1]; }
  constexpr int operator[](int length) const { return by_length_[length - 1]; }

  constexpr int total() const {
    int ships = 0;
    for (const int count : by_length_) ships += count;
    return ships;
  }

  friend constexpr bool operator==(const ShipCounts&, const ShipCounts&) = default;

 private:
  std::array<int, kLongestShip> by_length_{};
};

/// Splits marked cells into ships, longest first, or says why they cannot be part of one fleet:
/// a bent or overlong ship, two that touch, or too many of one length.
Result<std::vector<Ship>> find_ships(CellSet cells);

}  // namespace seabattle
