#pragma once

#include <cstdint>

namespace seabattle::solver {

// While a graph is built, a node's state is packed into one word. From the lowest bit:
//   12 bits  its stocks: a bit for each combination of 2- and 3-cell ships that can be left there
//    8 bits  its layer: twice the rank of its cell, plus 1 once the 4-cell ship is placed
//   42 bits  which of the cells from its own onward are blocked
// States that differ only in their stocks are one node.
using State = std::uint64_t;

inline constexpr int kLayerShift = 12;
inline constexpr int kBlockedShift = kLayerShift + 8;
inline constexpr State kStockMask = (1U << kLayerShift) - 1;
inline constexpr std::uint64_t kHashFactor = 0x9E3779B97F4A7C15U;

constexpr int layer_of(State state) { return static_cast<int>((state >> kLayerShift) & 0xFFU); }

/// Its place in a table of 2^(64 - shift) slots.
constexpr std::uint32_t slot_of(State state, int shift) {
  return static_cast<std::uint32_t>(((state >> kLayerShift) * kHashFactor) >> shift);
}

}  // namespace seabattle::solver
