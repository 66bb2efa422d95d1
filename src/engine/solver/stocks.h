#pragma once

#include <cstdint>

#include "engine/solver/move.h"

namespace seabattle::solver {

/// A node's tallies come in blocks: one for each number of 3- and 4-cell ships still to be placed.
/// The block with `threes` and `fours` has the number `threes + 3 * fours`.
inline constexpr int kBlockCount = 6;

constexpr int block_of(ShipCounts left) { return left[3] + (3 * left[4]); }

/// The block that a path is in after it places a ship of this length.
constexpr int block_after(int block, int length) {
  return block - (length == 3 ? 1 : 0) - (length == 4 ? 3 : 0);
}

/// Where a block lies, counted from its node. A node that many ships cross has only the blocks with
/// few ships left. Those lie in the middle, so that the others can be left off without a gap.
constexpr int offset_of(int block) { return block < 3 ? 3 + block : 5 - block; }

/// Which long ships can still be left on reaching a node. Each block has four bits, of which bit
/// `n` says that at least `n` 2-cell ships can be left. So a block that no path reaches has none.
using Stocks = std::uint32_t;

constexpr Stocks only_stock(ShipCounts left) {
  return ((2U << left[2]) - 1) << (4 * block_of(left));
}

constexpr bool has_block(Stocks stocks, int block) { return ((stocks >> (4 * block)) & 1U) != 0; }

/// What can be left after a ship of this length is placed. 0 if no such ship was.
constexpr Stocks stocks_after(Stocks stocks, int length) {
  switch (length) {
    case 2: return (stocks >> 1U) & 0x777777U;
    case 3: return (stocks >> 4U) & 0x0FF0FFU;
    case 4: return stocks >> 12U;
    default: return stocks;
  }
}

/// Whether a ship of this length can be left in a block that some path reaches.
constexpr bool has_ship(Stocks stocks, int block, int length) {
  switch (length) {
    case 2: return ((stocks >> (4 * block)) & 2U) != 0;
    case 3: return block % 3 > 0;
    case 4: return block >= 3;
    default: return true;
  }
}

/// Twelve bits that are equal for stocks with the same blocks, and the same moves in each.
constexpr unsigned outline_of(Stocks stocks) {
  const Stocks lowest_two = stocks & 0x333333U;
  return (lowest_two | (lowest_two >> 10U)) & 0xFFFU;
}

}  // namespace seabattle::solver
