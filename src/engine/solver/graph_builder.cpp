#include "engine/solver/graph_builder.h"

#include <algorithm>
#include <bit>

#include "engine/solver/sweep_order.h"

namespace seabattle::solver {
namespace {

constexpr std::uint32_t kNoNode = 0;
constexpr std::uint32_t kMostMoves = 2 * kLongestShip;
constexpr std::uint32_t kMostEdgesPerBatch = kMostMoves * Graph::kBatchNodes;

// The empty board's graph is the largest. Reserving touches no memory, and nothing is ever copied.
constexpr std::size_t kMostNodes = 130'000;
constexpr std::size_t kMostEdges = 600'000;

template <class Value>
void grow(std::vector<Value>& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

}  // namespace

void GraphBuilder::build(const Position& position, std::span<const Ship> ships, Graph& graph) {
  graph.layout = TallyLayout(position.afloat());
  graph.batches.clear();
  graph.steps.clear();
  graph.edges.reserve(kMostEdges);
  graph.edge_count = Graph::kLookAhead;
  grow(graph.edges, graph.edge_count);
  list_moves(position, ships);
  prepare_stocks(graph.layout);

  const int first_layer = position.afloat()[kLongestShip] == 0 ? 1 : 0;
  const int full_stock = graph.layout.full_lane() / graph.layout.stride(2);
  nodes_.reserve(kMostNodes);
  grow(nodes_, 2);
  nodes_[1] =
      (std::uint64_t{1} << full_stock) | (static_cast<unsigned>(first_layer) << kLayerShift);
  node_count_ = 2;
  rebuild_at_ = 0;
  half_lines_ = {};
  for (std::vector<std::uint32_t>& layer : layers_) layer.clear();
  layers_[first_layer].push_back(1);

  for (int layer = 0; layer <= 2 * cell_count_; ++layer) expand_layer(layer, graph);
  place_halves(graph);
}

void GraphBuilder::list_moves(const Position& position, std::span<const Ship> ships) {
  CellSet usable = position.hits();
  for (const Ship ship : ships) usable |= ship.cells();

  // Cells that no ship can use get no rank, so they cost nothing and never tell two states apart.
  const Symmetry order = cheapest_sweep_order(ships);
  PerCell<int> ranks;
  cell_count_ = 0;
  for (const Cell place : CellSet::all()) {
    const Cell cell = order(place);
    if (!usable.contains(cell)) continue;
    moves_[cell_count_].clear();
    if (!position.hits().contains(cell)) moves_[cell_count_].push_back({0, 1, Ship(), 0});
    ranks[cell] = cell_count_++;
  }

  for (const Ship ship : ships) {
    int first = Cell::kCount;
    for (const Cell cell : ship.cells()) first = std::min(first, ranks[cell]);
    const auto window = [&](CellSet cells) {
      std::uint64_t bits = 0;
      for (const Cell cell : cells) {
        if (ranks[cell] >= first) bits |= std::uint64_t{1} << (ranks[cell] - first);
      }
      return bits;
    };
    moves_[first].push_back(
        {window(ship.cells()), window(ship.zone() & usable), ship, ship.length()});
  }
}

void GraphBuilder::prepare_stocks(const TallyLayout& layout) {
  const int lanes_per_stock = layout.stride(2);
  stocks_with_ = {};
  for (int stock = 0; stock * lanes_per_stock < layout.lanes(); ++stock) {
    const int top_lane = ((stock + 1) * lanes_per_stock) - 1;
    lines_for_stock_[stock + 1] = (top_lane / kLanesPerLine) + 1;
    for (int length = 0; length <= kLongestShip; ++length) {
      if (layout.has_ship(top_lane, length)) stocks_with_[length] |= std::uint64_t{1} << stock;
    }
  }
  stock_shift_[2] = 1;
  stock_shift_[3] = layout.stride(3) / lanes_per_stock;
}

void GraphBuilder::expand_layer(int layer, Graph& graph) {
  // A node needs lines only up to its largest stock. In a small layer, the extra batches that
  // sorting by size would make cost more than the lines that it saves.
  constexpr std::size_t kWorthSorting = 32;
  const std::vector<std::uint32_t>& nodes = layers_[layer];
  if (nodes.empty()) return;
  const auto lines_for = [this](std::uint64_t state) {
    return lines_for_stock_[std::bit_width(state & kStockMask)];
  };
  if (nodes.size() < kWorthSorting) {
    std::uint64_t any = 0;
    for (const std::uint32_t node : nodes) any |= nodes_[node];
    expand_batch(layer, nodes, lines_for(any), graph);
    return;
  }
  for (const std::uint32_t node : nodes) by_size_[lines_for(nodes_[node])].push_back(node);
  for (int lines = 1; lines <= kMostLines; ++lines) {
    for (std::span<const std::uint32_t> rest = by_size_[lines]; !rest.empty();) {
      const std::size_t count = std::min<std::size_t>(rest.size(), Graph::kBatchNodes);
      expand_batch(layer, rest.first(count), lines, graph);
      rest = rest.subspan(count);
    }
    by_size_[lines].clear();
  }
}

void GraphBuilder::expand_batch(int layer, std::span<const std::uint32_t> nodes, int lines,
                                Graph& graph) {
  const std::uint32_t half = layer % 2;
  Graph::Batch batch{.first_line = half_lines_[half],
                     .first_step = static_cast<std::uint32_t>(graph.steps.size()),
                     .step_count = 0,
                     .node_count = static_cast<std::uint8_t>(nodes.size()),
                     .node_lines = static_cast<std::uint8_t>(lines),
                     .after_four = half == 1};
  make_room(layer);
  grow(graph.edges, graph.edge_count + kMostEdgesPerBatch + Graph::kLookAhead);

  std::array<std::uint64_t, Graph::kBatchNodes> states;
  for (std::size_t i = 0; i < nodes.size(); ++i) {
    states[i] = nodes_[nodes[i]];
    // Its layer stays in the word, so no later state can be taken for it in the table.
    nodes_[nodes[i]] = (std::uint64_t{half_lines_[half]} << kBlockedShift) | (layer << kLayerShift);
    half_lines_[half] += lines;
  }

  const std::uint32_t first_new_node = node_count_;
  Successors successors;
  for (const Move& move : layer / 2 < cell_count_ ? moves_[layer / 2] : std::span<const Move>()) {
    const bool places_four = move.length == kLongestShip;
    if (batch.after_four && places_four) continue;
    const int count = find_successors_(std::span(states).first(nodes.size()),
                                       {.occupies = move.occupies,
                                        .blocks = move.blocks,
                                        .needed_stocks = stocks_with_[move.length],
                                        .stock_shift = stock_shift_[move.length],
                                        .base_layer = places_four ? layer + 1 : layer,
                                        .hash_shift = hash_shift_},
                                       successors);
    if (count == 0) continue;
    link(successors, std::span(graph.edges).subspan(graph.edge_count, count));
    graph.steps.push_back({graph.edge_count, move.ship, static_cast<std::uint8_t>(move.length),
                           static_cast<std::uint8_t>(count)});
    graph.edge_count += count;
    ++batch.step_count;
  }
  graph.batches.push_back(batch);
  for (std::uint32_t node = first_new_node; node < node_count_; ++node) {
    layers_[layer_of(nodes_[node])].push_back(node);
  }
}

// The builder's hot spot. Whether a target is new is unpredictable, so only a collision branches.
// An empty slot holds node 0, whose state is 0.
void GraphBuilder::link(const Successors& successors, std::span<Graph::Edge> edges) {
  State* const nodes = nodes_.data();
  std::uint32_t* const slots = slots_.data();
  std::uint32_t node_count = node_count_;
  for (std::size_t i = 0; i < edges.size(); ++i) {
    __builtin_prefetch(&nodes[slots[successors.slots[i]]]);
  }
  for (std::size_t i = 0; i < edges.size(); ++i) {
    const State state = successors.states[i];
    std::size_t slot = successors.slots[i];
    std::uint32_t node = slots[slot];
    State known = nodes[node];
    while (std::min(known ^ state, known) > kStockMask) [[unlikely]] {
      slot = (slot + 1) & (slots_.size() - 1);
      node = slots[slot];
      known = nodes[node];
    }
    const auto is_new = static_cast<std::uint32_t>(node == kNoNode);
    node |= node_count & -is_new;
    node_count += is_new;
    nodes[node] = known | state;
    slots[slot] = node;
    edges[i] = Graph::Edge::between(successors.sources[i], node);
  }
  node_count_ = node_count;
}

// No edge leads back to an expanded node, so the table holds only those still waiting. That keeps
// it both sparse and in the cache.
void GraphBuilder::make_room(int layer) {
  grow(nodes_, node_count_ + kMostEdgesPerBatch);
  if (node_count_ < rebuild_at_) return;
  const auto later = std::span(layers_).subspan(layer + 1);
  std::uint32_t waiting = 0;
  for (const auto& nodes : later) waiting += static_cast<std::uint32_t>(nodes.size());
  const std::uint32_t size = std::bit_ceil(8 * (waiting + kMostEdgesPerBatch));
  slots_.assign(size, kNoNode);
  hash_shift_ = 64 - std::countr_zero(size);
  rebuild_at_ = node_count_ + (size / 4) - waiting;
  for (const auto& nodes : later) {
    for (const std::uint32_t node : nodes) {
      std::uint32_t slot = slot_of(nodes_[node], hash_shift_);
      while (slots_[slot] != kNoNode) slot = (slot + 1) & (size - 1);
      slots_[slot] = node;
    }
  }
}

void GraphBuilder::place_halves(Graph& graph) {
  graph.second_half_line = half_lines_[0] + (2 * Graph::kGuardLines);
  const std::array<std::uint32_t, 2> bases{Graph::kGuardLines,
                                           graph.second_half_line + Graph::kGuardLines};
  graph.total_lines = bases[1] + half_lines_[1] + kMostLines + Graph::kGuardLines;
  graph.end_line.reset();
  if (const auto& last = layers_[(2 * cell_count_) + 1]; !last.empty()) {
    nodes_[last.front()] = (std::uint64_t{half_lines_[1]} << kBlockedShift) | (1U << kLayerShift);
    graph.end_line = bases[1] + half_lines_[1];
  }

  slots_.resize(node_count_);
  std::uint32_t* const lines = slots_.data();
  for (std::uint32_t node = 0; node < node_count_; ++node) {
    lines[node] = static_cast<std::uint32_t>(nodes_[node] >> kBlockedShift) +
                  (layer_of(nodes_[node]) % 2 == 0 ? bases[0] : bases[1]);
  }
  graph.start_line = lines[1];
  for (Graph::Batch& batch : graph.batches) batch.first_line += bases[batch.after_four ? 1 : 0];
  for (Graph::Edge& edge :
       std::span(graph.edges).first(graph.edge_count).subspan(Graph::kLookAhead)) {
    edge = Graph::Edge::between(edge.source(), lines[edge.target()]);
  }
}

}  // namespace seabattle::solver
