#pragma once

#include <algorithm>
#include <cstddef>

#include "engine/solver/graph.h"
#include "engine/solver/tally_store.h"

namespace seabattle::solver {

/// A block has a tally for each number of 1- and 2-cell ships still to be placed, in lane
/// `4 * ones + twos`. Its first 16 lanes fill a cache line. The other four, its tail, lie in a
/// second array, so that no vector straddles two lines.
inline constexpr int kLineLanes = 16;
inline constexpr int kTailLanes = 4;

/// A view of the tallies of a graph's blocks.
template <class Tally>
struct Tallies {
  /// It makes room for them. A store that holds this graph's tallies keeps them.
  static Tallies in(TallyStore& store, const Graph& graph) {
    constexpr std::size_t kBlockBytes = (kLineLanes + kTailLanes) * sizeof(Tally);
    auto* const lines = static_cast<Tally*>(store.reserve(graph.block_count * kBlockBytes));
    return {lines, lines + (std::size_t{graph.block_count} * kLineLanes)};
  }

  /// The view that begins so many blocks further on.
  [[gnu::always_inline]] Tallies operator+(std::size_t blocks) const {
    return {lines + (blocks * kLineLanes), tails + (blocks * kTailLanes)};
  }

  /// The view that begins at one block of a node.
  [[gnu::always_inline]] Tallies at(Graph::Address node, int block) const {
    static_assert(Graph::kBlockStep == kLineLanes &&
                  Graph::kBlockStep == kTailLanes * sizeof(Tally));
    return Tallies{lines + node,
                   reinterpret_cast<Tally*>(reinterpret_cast<std::byte*>(tails) + node)} +
           offset_of(block);
  }

  /// A node's tally for the paths that have these ships still to place.
  Tally& at(Graph::Address node, ShipCounts left) const {
    const Tallies block = at(node, block_of(left));
    const int lane = (kTailLanes * left[1]) + left[2];
    return lane < kLineLanes ? block.lines[lane] : block.tails[lane - kLineLanes];
  }

  /// Asks for the first block to be brought into the cache.
  [[gnu::always_inline]] void prefetch() const {
    __builtin_prefetch(lines);
    __builtin_prefetch(tails);
  }

  void clear(std::size_t blocks) const {
    std::fill_n(lines, blocks * kLineLanes, Tally{});
    std::fill_n(tails, blocks * kTailLanes, Tally{});
  }

  Tally* lines;
  Tally* tails;
};

}  // namespace seabattle::solver
