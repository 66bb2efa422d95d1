#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/solver/tally_layout.h"

namespace seabattle::solver {

/// Every fleet that fits a position, as a path through a directed acyclic graph. A node is a cell
/// of a sweep over the board, with the cells beyond it that earlier ships have blocked. An edge
/// leaves that cell empty or starts a ship there. docs/solver.md explains the method.
struct Graph {
  static constexpr int kBatchNodes = 64;

  /// Lines of padding round each half, for vector loads that overhang a node.
  static constexpr std::uint32_t kGuardLines = 4;

  /// Edges of padding at both ends, so that a sweep can always look that far ahead.
  static constexpr int kLookAhead = 32;

  /// A line has as many bytes as a batch has nodes, so one mask each unpacks both ends.
  struct Edge {
    std::uint32_t bits;

    static constexpr Edge between(std::uint32_t source, std::uint32_t target) {
      return {(target * kBatchNodes) + source};
    }
    /// An index within the batch.
    constexpr std::uint32_t source() const { return bits % kBatchNodes; }
    /// The first line of the target's tallies.
    constexpr std::uint32_t target() const { return bits / kBatchNodes; }
  };

  /// The edges of one batch that all do the same, so that a loop over them never branches.
  struct Step {
    std::uint32_t first_edge;
    Ship ship;
    std::uint8_t length;  ///< 0 leaves the cell empty, and then `ship` means nothing.
    std::uint8_t edge_count;
  };

  /// Nodes of one cell, half and size, few enough to stay in the first-level cache.
  struct Batch {
    std::uint32_t first_line;
    std::uint32_t first_step;
    std::uint8_t step_count;
    std::uint8_t node_count;
    std::uint8_t node_lines;
    bool after_four;  ///< Its half: whether the 4-cell ship is placed (or sunk).
  };

  std::span<const Step> steps_of(const Batch& batch) const {
    return std::span(steps).subspan(batch.first_step, batch.step_count);
  }
  std::span<const Edge> edges_of(const Step& step) const {
    return std::span(edges).subspan(step.first_edge, step.edge_count);
  }

  TallyLayout layout;
  std::vector<Batch> batches;  ///< Every edge leads to a later batch, or to the end.
  std::vector<Step> steps;     ///< Within a batch, shortest ship first.
  std::vector<Edge> edges;     ///< In use up to `edge_count`.
  std::uint32_t edge_count = 0;
  std::uint32_t start_line = 0;
  std::optional<std::uint32_t> end_line;  ///< Nothing if no path gets there.
  std::uint32_t second_half_line = 0;
  std::uint32_t total_lines = 0;
};

}  // namespace seabattle::solver
