#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/graph.h"
#include "engine/solver/successors.h"
#include "rules/position.h"

namespace seabattle::solver {

/// Builds graphs, and keeps its working memory from one to the next.
class GraphBuilder {
 public:
  explicit GraphBuilder(InstructionSet set) : find_successors_(successor_finder(set)) {}

  /// `ships` are the placements to consider: some or all of those that `position` allows.
  void build(const Position& position, std::span<const Ship> ships, Graph& graph);

 private:
  /// What can be done at one cell, with cells counted from that one in the order of the sweep.
  struct Move {
    std::uint64_t occupies;
    std::uint64_t blocks;
    Ship ship;
    int length;
  };

  void list_moves(const Position& position, std::span<const Ship> ships);
  void prepare_stocks(const TallyLayout& layout);
  void expand_layer(int layer, Graph& graph);
  void expand_batch(int layer, std::span<const std::uint32_t> nodes, int lines, Graph& graph);
  void link(const Successors& successors, std::span<Graph::Edge> edges);
  void make_room(int layer);
  void place_halves(Graph& graph);

  FindSuccessors find_successors_;
  int cell_count_ = 0;
  std::array<std::vector<Move>, Cell::kCount> moves_;
  std::array<std::uint64_t, kLongestShip + 1> stocks_with_{};
  std::array<int, kLongestShip + 1> stock_shift_{};
  std::array<int, 13> lines_for_stock_{};

  std::vector<State> nodes_;  ///< Each is replaced by its line once expanded.
  std::uint32_t node_count_ = 0;
  std::array<std::vector<std::uint32_t>, std::size_t{2} * (Cell::kCount + 1)> layers_;
  std::array<std::vector<std::uint32_t>, kMostLines + 1> by_size_;
  std::array<std::uint32_t, 2> half_lines_{};

  std::vector<std::uint32_t> slots_;
  int hash_shift_ = 0;
  std::uint32_t rebuild_at_ = 0;
};

}  // namespace seabattle::solver
