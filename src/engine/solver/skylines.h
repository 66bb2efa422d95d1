#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "engine/solver/move.h"

namespace seabattle::solver {

/// The high bits of the result are a hash of a set of cells.
constexpr std::uint64_t scramble(std::uint64_t cells) { return cells * 0x9E3779B97F4A7C15U; }

/// Every shape that the front of a sweep can have, and what each move makes of it. A skyline is the
/// set of cells, from the start of the sweep's row on, that it has passed or that ships and their
/// borders block. The table is the same for every row and every position.
class Skylines {
 public:
  /// A skyline's number, plus `kNextRow` where a move leads into the next row.
  using Id = std::uint16_t;
  static constexpr Id kNextRow = 1U << 15U;

  /// Skylines are numbered by the column of their first free cell. One more column holds those
  /// whose whole row is blocked, and their only move is to leave it empty.
  static constexpr int kColumns = kBoardSize + 1;

  /// Each column's numbers are padded to a multiple of this.
  static constexpr int kChunk = 16;

  /// A sweep takes each row in two halves, and the second begins here.
  static constexpr int kSecondHalf = 4;

  /// Made at the first call.
  static const Skylines& table();

  /// That of the board's first cell.
  Id flat() const { return flat_; }

  int first_in(int column) const { return starts_[column]; }

  /// Bit `10 * row + column`.
  std::uint64_t blocked(Id id) const { return blocked_[id]; }

  /// The height of the outermost column in the other half of the row. No move within a half lowers
  /// it, and few raise it. Within a column, higher slices have lower numbers.
  int slice(Id id) const { return slices_[id]; }

  /// Only for moves that fit.
  const std::array<Id, kMoveCount>& next(Id id) const { return next_[id]; }

  /// The moves for which there is room in the row. There is always room downward.
  Moves fitting(Id id) const { return fitting_[id]; }

 private:
  Skylines();

  std::array<int, kColumns + 1> starts_{};
  std::vector<std::uint64_t> blocked_;
  std::vector<std::array<Id, kMoveCount>> next_;
  std::vector<Moves> fitting_;
  std::vector<std::uint8_t> slices_;
  Id flat_ = 0;
};

}  // namespace seabattle::solver
