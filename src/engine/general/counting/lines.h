#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/general/counting/line_count.h"

namespace seabattle::general {

/// The board as parallel lines: its rows, or its columns. Each ship lies along one line, or crosses
/// several. Ships are numbered, and a set of them is a bit for each.
class Lines {
 public:
  /// A number for each set of ships.
  using BySet = std::array<double, 1U << kMostShipsByLines>;

  /// One line with up to two of its cells taken by crossing ships.
  struct Filling {
    BySet ways{};   ///< For just those ships to lie along it and cover its other hits.
    BySet worth{};  ///< The fleets that each such way is part of. The caller adds them up.
    bool known = false;
  };

  static constexpr int kNowhere = -1;

  /// `along` is the direction of the lines. `lengths` are those of the numbered ships.
  Lines(const Puzzle& puzzle, std::span<const int> lengths, Direction along);

  int count() const { return count_; }
  int length() const { return length_; }

  /// The puzzle's place for a ship that crosses from `line` on, at that offset along the lines.
  int crossing_place(int ship, int line, int offset) const {
    return crossing_[index(ship, line, offset)];
  }

  /// `first` and `second` are different offsets, or `kNowhere`.
  Filling& filling(int line, int first, int second);

  /// Shares out the worth of every filling among the places along the lines.
  void add_worth(std::span<double> places) const;

 private:
  using Prefixes = std::array<BySet, kLargestSide + 1>;

  std::size_t index(int ship, int line, int offset) const {
    return (((static_cast<std::size_t>(line) * length_) + offset) * lengths_.size()) + ship;
  }
  std::size_t filling_index(int line, int low, int high) const;

  /// Calls `step(ship, place)` for each ship that can start at that offset.
  template <class Step>
  void each_start(int line, int offset, unsigned taken, Step step) const;
  void fill(int line, unsigned taken, Prefixes& ways) const;
  void share_out(int line, unsigned taken, const BySet& worth, std::span<double> places) const;

  std::span<const int> lengths_;
  unsigned sets_;
  int count_;
  int length_;
  std::array<unsigned, kLargestSide> hits_{};
  std::vector<std::int16_t> along_;
  std::vector<std::int16_t> crossing_;
  std::vector<Filling> fillings_;
};

}  // namespace seabattle::general
