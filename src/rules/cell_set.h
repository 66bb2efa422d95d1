#pragma once

#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "rules/cell.h"

namespace seabattle {

/// A set of cells, a bit each. It iterates in reading order.
class CellSet {
  __extension__ using Bits = unsigned __int128;

 public:
  class Iterator;

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) insert(cell);
  }

  static constexpr CellSet all() { return CellSet(kAll); }
  static constexpr CellSet row(int row) { return CellSet(kTopRow << (row * kBoardSize)); }
  static constexpr CellSet column(int column) { return CellSet(kLeftColumn << column); }
  static constexpr CellSet rim() {
    return row(0) | row(kBoardSize - 1) | column(0) | column(kBoardSize - 1);
  }

  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(low()) + std::popcount(high()); }
  constexpr bool contains(Cell cell) const { return ((bits_ >> cell.index()) & 1U) != 0; }
  constexpr bool contains(CellSet other) const { return (other - *this).empty(); }
  constexpr bool meets(CellSet other) const { return !(*this & other).empty(); }

  constexpr Cell first() const {
    assert(!empty());
    return Cell::from_index(low() != 0 ? std::countr_zero(low()) : 64 + std::countr_zero(high()));
  }

  /// The cell with `rank` cells before it.
  constexpr Cell operator[](int rank) const {
    Bits rest = bits_;
    for (int i = 0; i < rank; ++i) rest &= rest - 1;
    return CellSet(rest).first();
  }

  constexpr void insert(Cell cell) { bits_ |= Bits{1} << cell.index(); }
  constexpr void erase(Cell cell) { bits_ &= ~(Bits{1} << cell.index()); }

  /// These cells and those that share a side with one of them.
  constexpr CellSet with_sides() const { return widened() | heightened(); }

  /// These cells and those that share a side or a corner with one of them.
  constexpr CellSet with_border() const { return widened().heightened(); }

  /// The cells that a chain of shared sides leads to from `start`.
  constexpr CellSet group_at(Cell start) const {
    CellSet group;
    for (CellSet grown = *this & CellSet{start}; grown != group;) {
      group = grown;
      grown = group.with_sides() & *this;
    }
    return group;
  }

  constexpr Iterator begin() const;
  static constexpr Iterator end();

  constexpr std::uint64_t hash() const {
    const std::uint64_t mixed = (low() ^ (high() * 0xC2B2AE3D27D4EB4FU)) * 0x9E3779B97F4A7C15U;
    return mixed ^ (mixed >> 32U);
  }

  constexpr CellSet operator~() const { return CellSet(kAll & ~bits_); }
  constexpr CellSet operator|(CellSet other) const { return CellSet(bits_ | other.bits_); }
  constexpr CellSet operator&(CellSet other) const { return CellSet(bits_ & other.bits_); }
  constexpr CellSet operator-(CellSet other) const { return CellSet(bits_ & ~other.bits_); }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator&=(CellSet other) { return *this = *this & other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  friend constexpr auto operator<=>(CellSet, CellSet) = default;

 private:
  static constexpr Bits kAll = (Bits{1} << Cell::kCount) - 1;
  static constexpr Bits kTopRow = (Bits{1} << kBoardSize) - 1;
  static constexpr Bits kLeftColumn = kAll / kTopRow;

  explicit constexpr CellSet(Bits bits) : bits_(bits) {}

  constexpr std::uint64_t low() const { return static_cast<std::uint64_t>(bits_); }
  constexpr std::uint64_t high() const { return static_cast<std::uint64_t>(bits_ >> 64U); }

  constexpr CellSet widened() const {
    return CellSet(bits_ | ((bits_ & ~kLeftColumn) >> 1U) | ((bits_ << 1U) & ~kLeftColumn & kAll));
  }
  constexpr CellSet heightened() const {
    return CellSet(bits_ | (bits_ >> kBoardSize) | ((bits_ << kBoardSize) & kAll));
  }

  Bits bits_ = 0;
};

class CellSet::Iterator {
 public:
  using value_type = Cell;
  using difference_type = std::ptrdiff_t;

  constexpr Iterator() = default;
  explicit constexpr Iterator(CellSet rest) : rest_(rest) {}

  constexpr Cell operator*() const { return rest_.first(); }
  constexpr Iterator& operator++() {
    rest_.bits_ &= rest_.bits_ - 1;
    return *this;
  }
  constexpr Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  friend constexpr bool operator==(Iterator, Iterator) = default;

 private:
  CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const { return Iterator(*this); }
constexpr CellSet::Iterator CellSet::end() { return {}; }

}  // namespace seabattle
