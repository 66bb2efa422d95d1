#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "engine/solver/graph.h"
#include "engine/solver/skylines.h"
#include "rules/position.h"

namespace seabattle::solver {

/// Builds graphs, and keeps its working memory from one to the next.
class GraphBuilder {
 public:
  /// `ships` are the placements to consider: some or all of those that `position` allows.
  void build(const Position& position, std::span<const Ship> ships, Graph& graph);

 private:
  using Id = Skylines::Id;

  /// A column of `Skylines` in one row of the sweep.
  struct Stop {
    std::array<Ship, kMoveCount> ships;
    Moves moves = 0;
    std::uint64_t needed = 0;  ///< The cells that matter from here on, as in a skyline.
    std::uint32_t first_batch = 0;
    std::uint32_t first_alias = 0;
  };

  struct Arrival {
    Stocks stocks;
    Id skyline;
    std::uint16_t kind;
  };

  /// A skyline that has no node of its own, since another has the same future.
  struct Alias {
    Id skyline;
    Id same_as;
  };

  void list_moves(const Position& position, std::span<const Ship> ships);
  void visit(int row, int column, bool in_slices, Graph& graph);
  std::span<Arrival> take_arrivals(int column, Id row_bit);
  std::span<Arrival> merge_equals(std::span<Arrival> arrivals, std::uint64_t needed);
  void add_nodes(std::span<Arrival> arrivals, Moves moves, Id row_bit, Graph& graph);
  void add_batches(std::span<const Arrival> alike, Moves moves, Id row_bit, Graph& graph);
  void link(Graph& graph);
  Graph::Address link_stop(int stop, Graph& graph);

  const Skylines* skylines_ = nullptr;
  std::vector<Stop> stops_;

  // Edges lead no further than the next row, so these two tables hold only two rows. An odd row's
  // skylines have `kNextRow` flipped, which is its `row_bit`.
  std::vector<Stocks> waiting_;
  std::vector<Graph::Address> addresses_;

  std::vector<Id> nodes_;
  std::uint32_t node_count_ = 0;
  std::vector<Alias> aliases_;
  std::uint32_t alias_count_ = 0;

  // For one stop at a time.
  std::vector<Arrival> arrivals_;
  std::vector<Arrival> sorted_;
  std::vector<std::uint16_t> slots_;
  std::vector<std::uint16_t> kinds_;
  std::vector<std::uint16_t> kind_sizes_;
};

}  // namespace seabattle::solver
