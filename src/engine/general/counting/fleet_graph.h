#pragma once

// Counting under any rules, cell by cell. docs/solver.md explains the method.

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "engine/general/counting/puzzle.h"

namespace seabattle::general {

/// A graph in which each fleet is one path. A node is the set of cells that are still free, with
/// the stock of ships still to place. The stock of the shortest ships is not in the node: it picks
/// one of the node's *lanes*, each of which has a count of its own.
class FleetGraph {
 public:
  /// Nothing if it would take more than about `work` nanoseconds on a fast machine.
  static std::optional<FleetGraph> build(const Puzzle& puzzle, std::int64_t work);

  /// With `std::uint64_t`, it is exact unless the fleets pass that type's range.
  template <class Number>
  Tally<Number> count() const;

 private:
  class Builder;
  class Layer;

  struct Edge {
    std::uint32_t target;
    std::int16_t place;  ///< -1 leaves the cell empty.
    std::uint8_t length;
    bool is_last;  ///< Of its source.
  };

  /// What placing a ship of some length does to a lane.
  struct Shift {
    int stride = 0;
    std::uint32_t lanes = 0;  ///< Those that have such a ship left.
  };

  int lanes_ = 1;
  std::array<Shift, kLongestShip + 1> shifts_;
  std::size_t places_ = 0;
  std::uint32_t node_count_ = 0;
  std::optional<std::uint32_t> end_;
  std::vector<std::uint32_t> sources_;  ///< The nodes that have edges, in the order of those.
  std::vector<Edge> edges_;
};

}  // namespace seabattle::general
