#include "engine/general/counting/fleet_graph.h"

#include <algorithm>
#include <bit>
#include <span>

namespace seabattle::general {
namespace {

constexpr int kMostLanes = 24;
constexpr int kStockBits = 5;

}  // namespace

/// The nodes whose first free cell is the same, while they wait for their edges.
class FleetGraph::Layer {
 public:
  struct Node {
    CellSet free;
    std::uint64_t stock = 0;
    std::uint32_t id = 0;
    std::uint32_t lanes = 0;  ///< Those that some path reaches.
  };

  std::span<const Node> nodes() const { return nodes_; }

  /// A new node has no lanes yet.
  Node& find_or_add(const CellSet& free, std::uint64_t stock) {
    if (2 * nodes_.size() >= slots_.size()) grow();
    std::uint32_t& slot = slot_for(free, stock);
    if (slot == 0) {
      nodes_.push_back({free, stock});
      slot = static_cast<std::uint32_t>(nodes_.size());
    }
    return nodes_[slot - 1];
  }

 private:
  std::uint32_t& slot_for(const CellSet& free, std::uint64_t stock) {
    const std::size_t mask = slots_.size() - 1;
    auto at = static_cast<std::size_t>(((free.hash() + stock) * 0x9E3779B97F4A7C15U) >> 40U) & mask;
    for (; slots_[at] != 0; at = (at + 1) & mask) {
      const Node& node = nodes_[slots_[at] - 1];
      if (node.stock == stock && node.free == free) break;
    }
    return slots_[at];
  }

  void grow() {
    slots_.assign(std::max<std::size_t>(16, 4 * slots_.size()), 0);
    for (std::uint32_t i = 0; i < nodes_.size(); ++i) {
      slot_for(nodes_[i].free, nodes_[i].stock) = i + 1;
    }
  }

  std::vector<Node> nodes_;
  std::vector<std::uint32_t> slots_;  ///< A node's index and 1, or 0.
};

class FleetGraph::Builder {
 public:
  explicit Builder(const Puzzle& puzzle)
      : puzzle_(puzzle), moves_(Cell::kCount), layers_(Cell::kCount + 1) {
    graph_.places_ = puzzle.places.size();
    lay_out_lanes();
    list_moves();
  }

  std::optional<FleetGraph> build(std::int64_t work) {
    reach(usable_, stock_, 1U << (graph_.lanes_ - 1));
    int cells_left = usable_.size();
    for (const Cell cell : usable_) {
      const std::int64_t before = work_done();
      for (const Layer::Node& node : layers_[cell.index()].nodes()) expand(node, cell);
      layers_[cell.index()] = {};
      --cells_left;
      // Layers grow and then shrink, so a hopeless graph shows itself early.
      const std::int64_t to_come = (work_done() - before) * cells_left / 3;
      if (work_done() + to_come > work) return std::nullopt;
    }
    for (const Layer::Node& node : layers_.back().nodes()) graph_.end_ = node.id;
    return std::move(graph_);
  }

 private:
  struct Move {
    CellSet cells;
    CellSet zone;
    std::int16_t place;
    std::uint8_t length;
  };

  static std::uint64_t one_ship(int length) { return std::uint64_t{1} << (kStockBits * length); }

  /// Lanes pay for short ships, since the free cells say little about how many of those are left.
  void lay_out_lanes() {
    for (int length = 1; length <= kLongestShip; ++length) {
      const int ships = puzzle_.ships[length];
      if ((ships >= 2 || length == 1) && ships > 0 && graph_.lanes_ * (ships + 1) <= kMostLanes) {
        graph_.shifts_[length].stride = graph_.lanes_;
        graph_.lanes_ *= ships + 1;
      } else {
        stock_ += ships * one_ship(length);
      }
    }
    for (int length = 0; length <= kLongestShip; ++length) {
      Shift& shift = graph_.shifts_[length];
      for (int lane = 0; lane < graph_.lanes_; ++lane) {
        if (shift.stride == 0 || (lane / shift.stride) % (puzzle_.ships[length] + 1) > 0) {
          shift.lanes |= 1U << lane;
        }
      }
    }
  }

  void list_moves() {
    // The graph grows steeply with the length of a row, so a wide board is swept by columns.
    const bool turned = puzzle_.rules.width() > puzzle_.rules.height();
    const auto swept = [turned](const CellSet& cells) {
      if (!turned) return cells;
      CellSet image;
      for (const Cell cell : cells) image.insert({cell.row(), cell.column()});
      return image;
    };
    to_cover_ = swept(puzzle_.to_cover);
    usable_ = to_cover_;
    for (std::size_t place = 0; place < puzzle_.places.size(); ++place) {
      const Ship ship = puzzle_.places[place];
      const Move move{swept(ship.cells()), swept(puzzle_.rules.zone(ship.cells())),
                      static_cast<std::int16_t>(place), static_cast<std::uint8_t>(ship.length())};
      moves_[move.cells.first().index()].push_back(move);
      usable_ |= move.cells;
    }
  }

  void expand(const Layer::Node& node, Cell cell) {
    const std::size_t first_edge = graph_.edges_.size();
    const auto link = [&](const CellSet& free, std::uint64_t stock, std::uint32_t lanes,
                          std::int16_t place, std::uint8_t length) {
      if (lanes == 0 || (stock != 0 && free.empty())) return;
      graph_.edges_.push_back({reach(free, stock, lanes), place, length, false});
    };
    if (!to_cover_.contains(cell)) link(node.free - CellSet{cell}, node.stock, node.lanes, -1, 0);
    for (const auto& [cells, zone, place, length] : moves_[cell.index()]) {
      if (!node.free.contains(cells)) continue;
      const auto [stride, lanes] = graph_.shifts_[length];
      if (stride > 0) {
        link(node.free - zone, node.stock, (node.lanes & lanes) >> stride, place, length);
      } else if ((node.stock / one_ship(length)) % one_ship(1) > 0) {
        link(node.free - zone, node.stock - one_ship(length), node.lanes, place, length);
      }
    }
    if (graph_.edges_.size() == first_edge) return;
    graph_.edges_.back().is_last = true;
    graph_.sources_.push_back(node.id);
  }

  std::uint32_t reach(const CellSet& free, std::uint64_t stock, std::uint32_t lanes) {
    Layer& layer = free.empty() ? layers_.back() : layers_[free.first().index()];
    Layer::Node& node = layer.find_or_add(free, stock);
    if (node.lanes == 0) {
      node.id = graph_.node_count_;
      ++graph_.node_count_;
    }
    node.lanes |= lanes;
    return node.id;
  }

  /// With the count that follows. Memory is in proportion: about a byte for 6 ns.
  std::int64_t work_done() const {
    return (std::ssize(graph_.edges_) * 60) +
           (std::int64_t{graph_.node_count_} * graph_.lanes_ * 40);
  }

  const Puzzle& puzzle_;
  FleetGraph graph_;
  std::uint64_t stock_ = 0;
  CellSet to_cover_;
  CellSet usable_;
  std::vector<std::vector<Move>> moves_;  ///< By their first cell.
  std::vector<Layer> layers_;
};

std::optional<FleetGraph> FleetGraph::build(const Puzzle& puzzle, std::int64_t work) {
  return Builder(puzzle).build(work);
}

template <class Number>
Tally<Number> FleetGraph::count() const {
  Tally<Number> tally{.places = std::vector<Number>(places_)};
  if (!end_) return tally;
  std::vector<Number> ways(static_cast<std::size_t>(node_count_) * lanes_);
  const auto lanes_of = [&](std::uint32_t node) { return &ways[std::size_t{node} * lanes_]; };
  const auto each_lane = [this](const Edge& edge, auto visit) {
    const auto [stride, lanes] = shifts_[edge.length];
    for (std::uint32_t rest = lanes; rest != 0; rest &= rest - 1) {
      const int lane = std::countr_zero(rest);
      visit(lane, lane - stride);
    }
  };

  lanes_of(0)[lanes_ - 1] = 1;
  std::vector<bool> has_edges(node_count_);
  auto source = sources_.begin();
  for (const Edge& edge : edges_) {
    const Number* const from = lanes_of(*source);
    Number* const to = lanes_of(edge.target);
    each_lane(edge, [&](int before, int after) { to[after] += from[before]; });
    has_edges[*source] = true;
    if (edge.is_last) ++source;
  }
  tally.fleets = lanes_of(*end_)[0];

  // Going back, a node's ways to the end take the place of its ways from the start.
  for (std::uint32_t node = 0; node < node_count_; ++node) {
    if (!has_edges[node]) std::fill_n(lanes_of(node), lanes_, 0);
  }
  lanes_of(*end_)[0] = 1;
  for (auto edge = edges_.rbegin(); edge != edges_.rend();) {
    --source;
    Number* const from = lanes_of(*source);
    std::array<Number, kMostLanes> rest;
    std::fill_n(rest.begin(), lanes_, 0);
    do {
      const Number* const to = lanes_of(edge->target);
      Number fleets = 0;
      each_lane(*edge, [&](int before, int after) {
        rest[before] += to[after];
        fleets += from[before] * to[after];
      });
      if (edge->place >= 0) tally.places[edge->place] += fleets;
      ++edge;
    } while (edge != edges_.rend() && !edge->is_last);
    std::copy_n(rest.begin(), lanes_, from);
  }
  return tally;
}

template Tally<double> FleetGraph::count() const;
template Tally<std::uint64_t> FleetGraph::count() const;

}  // namespace seabattle::general
