#pragma once

// The solver's inner loops, written once for any width of vector. Those over blocks and moves are
// unrolled, which makes each offset and each shift a constant.

#include <array>
#include <type_traits>

#include "engine/solver/block.h"

namespace seabattle::solver {

// A browser must download the code, so there the loop over blocks stays a loop.
#if defined(__wasm__)
inline constexpr int kBlocksUnrolled = 1;
#else
inline constexpr int kBlocksUnrolled = kBlockCount;
#endif

template <class Value>
using PerMove = std::array<Value, kMoveCount>;

/// `Tally` is `float`, or `std::uint32_t` to count modulo 2^32.
template <class Tally>
using Sum = std::conditional_t<std::is_floating_point_v<Tally>, double, Tally>;

template <class Tally, int VectorBytes>
class Kernels {
 public:
  [[gnu::always_inline]] Kernels(const PerMove<Tally>& weights, Tallies<Tally> tallies)
      : weights_(weights), tallies_(tallies) {}

  /// Adds each node's ways from the start to its targets.
  [[gnu::always_inline]] void forward(const Graph& graph, const Graph::Layer& layer) const {
    for (const Graph::Batch batch : graph.batches_of(layer)) {
      Graph::Address node = batch.address;
      for (const Graph::Targets& targets : graph.targets_of(batch)) {
#pragma GCC unroll kBlocksUnrolled
        for (int block = 0; block < kBlockCount; ++block) {
          if (has_block(batch.stocks, block)) push(batch, node, block, targets);
        }
        node += batch.node_blocks * Graph::kBlockStep;
      }
    }
  }

  /// Replaces each node's ways from the start with its ways to the end. Gives, for each move, the
  /// products of the two across its edges.
  [[gnu::always_inline]] PerMove<Sum<Tally>> backward(const Graph& graph,
                                                      const Graph::Layer& layer) const {
    // Floats are added in stages, so that no long sum piles up their rounding.
    Products in_layer;
    for (const Graph::Batch batch : graph.batches_of(layer)) {
      Products in_batch;
      Graph::Address node = batch.address;
      for (const Graph::Targets& targets : graph.targets_of(batch)) {
#pragma GCC unroll kBlocksUnrolled
        for (int block = 0; block < kBlockCount; ++block) {
          if (has_block(batch.stocks, block)) pull(batch, node, block, targets, in_batch);
        }
        node += batch.node_blocks * Graph::kBlockStep;
      }
#pragma GCC unroll 8
      for (int move = 1; move < kMoveCount; ++move) in_layer.of[move] += in_batch.of[move];
    }
    PerMove<Sum<Tally>> sums{};
    for (int move = 1; move < kMoveCount; ++move) {
      for (int lane = 0; lane < Lanes::kLanes; ++lane) sums[move] += in_layer.of[move][lane];
    }
    return sums;
  }

 private:
  using Lanes = Block<Tally, VectorBytes>;

  struct Products {
    typename Lanes::Vector of[kMoveCount]{};  // NOLINT(modernize-avoid-c-arrays): as in `Block`.
  };

  [[gnu::always_inline]] static bool has_edge(const Graph::Batch& batch, int block, int move) {
    return has_ship(batch.stocks, block, kMoveLengths[move]) && has_move(batch.moves, move);
  }

  /// Where an edge leads. It also fetches the same edge's target for a later node, since the
  /// sweeps wait on little else.
  [[gnu::always_inline]] Tallies<Tally> follow(const Graph::Targets& targets, int block,
                                               int move) const {
    const int after = block_after(block, kMoveLengths[move]);
    tallies_.at((&targets)[Graph::kLookAhead][move], after).prefetch();
    return tallies_.at(targets[move], after);
  }

  /// A node's own block. It also fetches one of a later node's.
  [[gnu::always_inline]] Tallies<Tally> visit(Graph::Address node, int block) const {
    constexpr int kBlocksAhead = 48;
    const Tallies<Tally> own = tallies_.at(node, block);
    (own + kBlocksAhead).prefetch();
    return own;
  }

  [[gnu::always_inline]] void push(const Graph::Batch& batch, Graph::Address node, int block,
                                   const Graph::Targets& targets) const {
    const Lanes from_start = Lanes::load(visit(node, block));
#pragma GCC unroll 8
    for (int move = 0; move < kMoveCount; ++move) {
      if (!has_edge(batch, block, move)) continue;
      const int length = kMoveLengths[move];
      const bool fills_tail = length != 1;
      from_start.with_fewer(length).add_to(follow(targets, block, move),
                                           move == 0 ? 1 : weights_[move], fills_tail);
    }
  }

  [[gnu::always_inline]] void pull(const Graph::Batch& batch, Graph::Address node, int block,
                                   const Graph::Targets& targets, Products& products) const {
    const Tallies<Tally> own = visit(node, block);
    const Lanes from_start = Lanes::load(own);
    Lanes to_end = has_move(batch.moves, 0) ? Lanes::load(follow(targets, block, 0)) : Lanes();
#pragma GCC unroll 8
    for (int move = 1; move < kMoveCount; ++move) {
      if (!has_edge(batch, block, move)) continue;
      const Lanes beyond = Lanes::load(follow(targets, block, move)).with_more(kMoveLengths[move]);
      to_end.add(beyond, weights_[move]);
      from_start.add_products(beyond, products.of[move]);
    }
    to_end.store(own);
  }

  PerMove<Tally> weights_;
  Tallies<Tally> tallies_;
};

}  // namespace seabattle::solver
