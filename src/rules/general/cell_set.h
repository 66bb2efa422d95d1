#pragma once

#include <array>
#include <bit>
#include <cassert>
#include <cstddef>
#include <cstdint>
#include <initializer_list>

#include "rules/cell_set.h"
#include "rules/general/cell.h"

namespace seabattle::general {

/// A set of cells, a bit each. It iterates in reading order. It knows no board, so what grows from
/// it may stick out of one: cut that off with `RuleSet::cells`.
class CellSet {
 public:
  class Iterator;

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) insert(cell);
  }
  constexpr CellSet(seabattle::CellSet classic) {
    for (const seabattle::Cell cell : classic) insert(cell);
  }

  /// It must lie within the largest board.
  static constexpr CellSet rectangle(Cell top_left, int width, int height) {
    const Word row = ((Word{1} << width) - 1) << top_left.column();
    CellSet cells;
    for (int y = top_left.row(); y < top_left.row() + height; ++y) {
      cells.words_[y / kRowsInWord] |= row << (y % kRowsInWord * kLargestSide);
    }
    return cells;
  }

  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  constexpr int size() const {
    int cells = 0;
    for (const Word word : words_) cells += std::popcount(word);
    return cells;
  }
  constexpr bool contains(Cell cell) const {
    return (words_[cell.index() / kWordSize] & bit(cell)) != 0;
  }
  constexpr bool contains(const CellSet& other) const { return (other - *this).empty(); }
  constexpr bool meets(const CellSet& other) const { return !(*this & other).empty(); }

  /// A bit for each column.
  constexpr unsigned row_bits(int row) const {
    return static_cast<std::uint16_t>(words_[row / kRowsInWord] >>
                                      (row % kRowsInWord * kLargestSide));
  }

  constexpr Cell first() const {
    assert(!empty());
    int word = 0;
    while (words_[word] == 0) ++word;
    return Cell::from_index((word * kWordSize) + std::countr_zero(words_[word]));
  }

  /// The cell with `rank` cells before it.
  constexpr Cell operator[](int rank) const {
    assert(rank >= 0 && rank < size());
    int word = 0;
    for (; rank >= std::popcount(words_[word]); ++word) rank -= std::popcount(words_[word]);
    Word rest = words_[word];
    for (int i = 0; i < rank; ++i) rest &= rest - 1;
    return Cell::from_index((word * kWordSize) + std::countr_zero(rest));
  }

  constexpr void insert(Cell cell) { words_[cell.index() / kWordSize] |= bit(cell); }
  constexpr void erase(Cell cell) { words_[cell.index() / kWordSize] &= ~bit(cell); }

  // Each cell moves by one, and falls off at the edge of the largest board.
  constexpr CellSet moved_left() const {
    return made([this](int i) { return (words_[i] & ~kLeftColumn) >> 1U; });
  }
  constexpr CellSet moved_right() const {
    return made([this](int i) { return (words_[i] << 1U) & ~kLeftColumn; });
  }
  constexpr CellSet moved_up() const {
    return made([this](int i) { return (words_[i] >> 16U) | (i < 3 ? words_[i + 1] << 48U : 0); });
  }
  constexpr CellSet moved_down() const {
    return made([this](int i) { return (words_[i] << 16U) | (i > 0 ? words_[i - 1] >> 48U : 0); });
  }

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
    Word mixed = 0;
    for (const Word word : words_) mixed = std::rotl((mixed ^ word) * 0x9E3779B97F4A7C15U, 29);
    return mixed;
  }

  constexpr CellSet operator|(const CellSet& other) const {
    return made([&](int i) { return words_[i] | other.words_[i]; });
  }
  constexpr CellSet operator&(const CellSet& other) const {
    return made([&](int i) { return words_[i] & other.words_[i]; });
  }
  constexpr CellSet operator-(const CellSet& other) const {
    return made([&](int i) { return words_[i] & ~other.words_[i]; });
  }
  constexpr CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
  constexpr CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
  constexpr CellSet& operator-=(const CellSet& other) { return *this = *this - other; }

  friend constexpr bool operator==(const CellSet& one, const CellSet& other) {
    return made([&](int i) { return one.words_[i] ^ other.words_[i]; }).empty();
  }
  friend constexpr auto operator<=>(const CellSet&, const CellSet&) = default;

 private:
  using Word = std::uint64_t;
  static constexpr int kWordSize = 64;
  static constexpr int kRowsInWord = kWordSize / kLargestSide;
  static constexpr Word kLeftColumn = 0x0001'0001'0001'0001U;

  static constexpr Word bit(Cell cell) { return Word{1} << (cell.index() % kWordSize); }

  template <class WordAt>
  static constexpr CellSet made(WordAt word_at) {
    CellSet cells;
    cells.words_ = {word_at(0), word_at(1), word_at(2), word_at(3)};
    return cells;
  }

  constexpr CellSet widened() const { return *this | moved_left() | moved_right(); }
  constexpr CellSet heightened() const { return *this | moved_up() | moved_down(); }

  std::array<Word, 4> words_{};
};

class CellSet::Iterator {
 public:
  using value_type = Cell;
  using difference_type = std::ptrdiff_t;

  constexpr Iterator() = default;
  explicit constexpr Iterator(const CellSet& rest) : rest_(rest) {}

  constexpr Cell operator*() const { return rest_.first(); }
  constexpr Iterator& operator++() {
    rest_.erase(rest_.first());
    return *this;
  }
  constexpr Iterator operator++(int) {
    const Iterator before = *this;
    ++*this;
    return before;
  }
  friend constexpr bool operator==(const Iterator&, const Iterator&) = default;

 private:
  CellSet rest_;
};

constexpr CellSet::Iterator CellSet::begin() const { return Iterator(*this); }
constexpr CellSet::Iterator CellSet::end() { return {}; }

}  // namespace seabattle::general
