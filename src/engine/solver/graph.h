#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/stocks.h"

namespace seabattle::solver {

/// Every fleet that fits a position, as a path through a directed acyclic graph. A node is a free
/// cell of a sweep over the board, with the cells beyond it that earlier ships have blocked. An
/// edge leaves that cell empty or starts a ship there. docs/solver.md explains the method.
struct Graph {
  /// Where a node's tallies lie. `offset_of` counts its blocks from there.
  using Address = std::uint32_t;

  /// From one block's address to the next. In this unit the processor finds a block without a
  /// shift.
  static constexpr Address kBlockStep = 16;

  /// Nodes of padding at the end of `targets`, so that a sweep can always look that far ahead.
  static constexpr int kLookAhead = 4;

  /// Where each move leads from a node. Only its batch's moves mean anything.
  using Targets = std::array<Address, kMoveCount>;

  /// Nodes of one cell that have the same blocks and the same moves, so that a loop over them
  /// always branches the same way.
  struct Batch {
    static constexpr int kMostNodes = 64;

    std::uint32_t first_node;
    Address address;  ///< That of its first node.
    Stocks stocks;    ///< Those of one node, which tell the blocks and their moves for all.
    Moves moves;
    std::uint8_t node_count;
    std::uint8_t node_blocks;  ///< From one node to the next.
  };

  /// The nodes of one cell, or in a large graph those of one slice of it.
  struct Layer {
    std::array<Ship, kMoveCount> ships;  ///< What each move places.
    std::uint32_t first_batch;
    std::uint32_t batch_count;
    std::uint32_t reach = 0;  ///< Its edges lead to no block from this one on.
    std::uint32_t rank;       ///< Layers are sorted by it.
  };

  std::span<const Batch> batches_of(const Layer& layer) const {
    return std::span(batches).subspan(layer.first_batch, layer.batch_count);
  }
  std::span<const Targets> targets_of(const Batch& batch) const {
    return std::span(targets).subspan(batch.first_node, batch.node_count);
  }

  ShipCounts afloat;
  std::vector<Layer> layers;  ///< Every edge leads to a later layer, or to the end.
  std::vector<Batch> batches;
  std::vector<Targets> targets;  ///< For each node. More may follow that are not in use.
  Address start = 0;
  Address end = 0;
  std::uint32_t block_count = 0;
  std::uint32_t edge_count = 0;
};

}  // namespace seabattle::solver
