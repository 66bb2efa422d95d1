#include "engine/solver/graph_builder.h"

#include <algorithm>
#include <bit>
#include <functional>

#include "engine/solver/sweep_order.h"

namespace seabattle::solver {
namespace {

constexpr int kStops = kBoardSize * Skylines::kColumns;
constexpr int kKindCount = 1 << 15;

/// Half a row with more blocks than this crowds a second-level cache.
constexpr std::uint32_t kBlocksWorthSlicing = 4000;

constexpr std::uint32_t kRanksPerRow = 256;

/// Each half of a row is swept slice by slice, so that a node's edges arrive close in time.
constexpr std::uint32_t rank_of(int row, int column, int slice) {
  const int half = column < Skylines::kSecondHalf ? 0 : 1;
  return (row * kRanksPerRow) + (half * 128) + (slice * 16) + column;
}

constexpr Skylines::Id row_bit_of(int row) { return row % 2 == 0 ? 0 : Skylines::kNextRow; }

bool all_zero(const Stocks* chunk) {
  using Words = std::uint64_t __attribute__((vector_size(16), aligned(4), may_alias));
  static_assert(Skylines::kChunk * sizeof(Stocks) == 4 * sizeof(Words));
  const auto* const words = reinterpret_cast<const Words*>(chunk);
  const Words any = words[0] | words[1] | words[2] | words[3];
  return (any[0] | any[1]) == 0;
}

template <class Value>
void grow(std::vector<Value>& values, std::size_t size) {
  if (values.size() < size) values.resize(size);
}

}  // namespace

void GraphBuilder::build(const Position& position, std::span<const Ship> ships, Graph& graph) {
  if (skylines_ == nullptr) {
    // The empty board's graph is the largest. Reserving touches no memory, and saves copying.
    constexpr std::size_t kMostNodes = 100'000;
    skylines_ = &Skylines::table();
    const int size = Skylines::kNextRow + skylines_->first_in(Skylines::kColumns);
    waiting_.resize(size);
    addresses_.resize(size);
    kind_sizes_.resize(kKindCount);
    graph.targets.reserve(kMostNodes);
  }
  graph.afloat = position.afloat();
  graph.layers.clear();
  graph.batches.clear();
  graph.block_count = kBlockCount;  // So that no address is negative.
  graph.edge_count = node_count_ = alias_count_ = 0;
  list_moves(position, ships);

  waiting_[skylines_->flat()] = only_stock(position.afloat());
  std::uint32_t blocks_before = 0;
  bool in_slices = false;
  for (int row = 0; row < kBoardSize; ++row) {
    for (int column = 0; column < Skylines::kColumns; ++column) {
      if (column == 0 || column == Skylines::kSecondHalf) {
        // The half that has just ended is the best guess at the size of the next.
        in_slices = graph.block_count - blocks_before > kBlocksWorthSlicing;
        blocks_before = graph.block_count;
      }
      visit(row, column, in_slices, graph);
    }
  }
  stops_[kStops].first_batch = static_cast<std::uint32_t>(graph.batches.size());
  stops_[kStops].first_alias = alias_count_;

  // Whatever passes the last row has reached the end, which has every block.
  graph.end = graph.block_count * Graph::kBlockStep;
  graph.block_count += kBlockCount;
  const int skyline_count = skylines_->first_in(Skylines::kColumns);
  std::fill_n(waiting_.begin(), skyline_count, 0);
  std::fill_n(addresses_.begin(), skyline_count, graph.end);
  link(graph);
}

void GraphBuilder::list_moves(const Position& position, std::span<const Ship> ships) {
  const Symmetry order = cheapest_sweep_order(ships);
  PerCell<Cell> places;
  stops_.assign(kStops + 1, {.moves = moves_of_length(0)});
  const auto stop_at = [this](Cell place) -> Stop& {
    return stops_[(place.row() * Skylines::kColumns) + place.column()];
  };
  for (const Cell place : CellSet::all()) {
    places[order(place)] = place;
    if (!position.hits().contains(order(place))) continue;
    stop_at(place).moves = 0;
    stop_at(place).needed = std::uint64_t{1} << place.column();
  }
  for (const Ship ship : ships) {
    const bool across = (ship.direction() == Direction::across) != order.transpose;
    Cell first = places[ship.origin()];
    for (const Cell cell : ship.cells()) first = std::min(first, places[cell]);
    Stop& stop = stop_at(first);
    const int move = move_of(ship.length(), across);
    stop.ships[move] = ship;
    stop.moves |= static_cast<Moves>(1U << move);
    for (int i = 0; i < ship.length(); ++i) {
      stop.needed |= std::uint64_t{1} << (first.column() + (across ? i : i * kBoardSize));
    }
  }
  for (int stop = kStops - 1; stop >= 0; --stop) {
    const bool ends_row = stop % Skylines::kColumns == kBoardSize;
    stops_[stop].needed |= stops_[stop + 1].needed << (ends_row ? kBoardSize : 0);
  }
}

void GraphBuilder::visit(int row, int column, bool in_slices, Graph& graph) {
  Stop& stop = stops_[(row * Skylines::kColumns) + column];
  stop.first_batch = static_cast<std::uint32_t>(graph.batches.size());
  stop.first_alias = alias_count_;
  const Id row_bit = row_bit_of(row);
  std::span<Arrival> arrivals = take_arrivals(column, row_bit);
  if (arrivals.empty()) return;
  grow(aliases_, alias_count_ + arrivals.size());

  // Where no ship can start there is no choice, and so no need for a node.
  if (stop.moves == moves_of_length(0)) {
    for (const Arrival arrival : arrivals) {
      const Id next = skylines_->next(arrival.skyline)[0];
      waiting_[next ^ row_bit] |= arrival.stocks;
      aliases_[alias_count_++] = {arrival.skyline, next};
    }
    return;
  }

  // A skyline reaches this far beyond its cell. If all of that matters, no two are equal.
  constexpr std::uint64_t kReach = (std::uint64_t{1} << ((kLongestShip * kBoardSize) + 1)) - 1;
  if (((stop.needed >> column) & kReach) != kReach) arrivals = merge_equals(arrivals, stop.needed);
  const auto slice_of = [&](Arrival each) {
    return in_slices ? skylines_->slice(each.skyline) : 0;
  };
  while (!arrivals.empty()) {
    const int slice = slice_of(arrivals.front());
    const auto end = std::ranges::upper_bound(arrivals, slice, std::greater(), slice_of);
    const auto first_batch = static_cast<std::uint32_t>(graph.batches.size());
    add_nodes({arrivals.begin(), end}, stop.moves, row_bit, graph);
    const Graph::Layer layer{
        .ships = stop.ships,
        .first_batch = first_batch,
        .batch_count = static_cast<std::uint32_t>(graph.batches.size()) - first_batch,
        .rank = rank_of(row, column, slice)};
    graph.layers.insert(std::ranges::upper_bound(graph.layers, layer.rank, {}, &Graph::Layer::rank),
                        layer);
    arrivals = {end, arrivals.end()};
  }
}

std::span<GraphBuilder::Arrival> GraphBuilder::take_arrivals(int column, Id row_bit) {
  const int first = skylines_->first_in(column);
  const int end = skylines_->first_in(column + 1);
  grow(arrivals_, end - first + 1);
  Stocks* const waiting = &waiting_[row_bit];
  Arrival* taken = arrivals_.data();
  for (int chunk = first; chunk < end; chunk += Skylines::kChunk) {
    if (all_zero(waiting + chunk)) continue;
    // Which are there is unpredictable, so all are written and only some are kept.
#pragma GCC unroll 16
    for (int id = chunk; id < chunk + Skylines::kChunk; ++id) {
      const Stocks stocks = waiting[id];
      taken->stocks = stocks;
      taken->skyline = static_cast<Id>(id);
      taken += stocks != 0 ? 1 : 0;
    }
    std::fill_n(waiting + chunk, Skylines::kChunk, 0);
  }
  return {arrivals_.data(), taken};
}

/// Skylines that differ only in cells that no later ship can use have the same future. The
/// first stands for all, since its slice is swept last.
std::span<GraphBuilder::Arrival> GraphBuilder::merge_equals(std::span<Arrival> arrivals,
                                                            std::uint64_t needed) {
  const int bits = static_cast<int>(std::bit_width(arrivals.size())) + 3;
  slots_.assign(std::size_t{1} << bits, 0);
  const auto future = [&](Arrival arrival) { return skylines_->blocked(arrival.skyline) & needed; };
  std::uint16_t kept = 0;
  for (const Arrival arrival : arrivals) {
    const std::uint64_t key = future(arrival);
    std::size_t slot = scramble(key) >> (64 - bits);
    while (slots_[slot] != 0 && future(arrivals[slots_[slot] - 1]) != key) {
      slot = (slot + 1) & (slots_.size() - 1);
    }
    if (slots_[slot] == 0) {
      arrivals[kept++] = arrival;
      slots_[slot] = kept;
    } else {
      Arrival& first = arrivals[slots_[slot] - 1];
      first.stocks |= arrival.stocks;
      aliases_[alias_count_++] = {arrival.skyline, first.skyline};
    }
  }
  return arrivals.first(kept);
}

/// Sorts them by kind, which is all that the nodes of a batch must share.
void GraphBuilder::add_nodes(std::span<Arrival> arrivals, Moves moves, Id row_bit, Graph& graph) {
  grow(kinds_, arrivals.size());
  grow(sorted_, arrivals.size());
  grow(nodes_, node_count_ + arrivals.size());
  std::size_t kind_count = 0;
  for (Arrival& arrival : arrivals) {
    const unsigned across = (skylines_->fitting(arrival.skyline) & moves) >> (kLongestShip + 1);
    const auto kind = static_cast<std::uint16_t>((outline_of(arrival.stocks) << 3U) | across);
    arrival.kind = kinds_[kind_count] = kind;
    kind_count += kind_sizes_[kind]++ == 0 ? 1 : 0;
  }
  const auto kinds = std::span(kinds_).first(kind_count);
  std::uint16_t first = 0;
  for (const std::uint16_t kind : kinds) {
    const std::uint16_t size = kind_sizes_[kind];
    kind_sizes_[kind] = first;
    first += size;
  }
  for (const Arrival arrival : arrivals) sorted_[kind_sizes_[arrival.kind]++] = arrival;
  first = 0;
  for (const std::uint16_t kind : kinds) {
    const std::uint16_t end = kind_sizes_[kind];
    add_batches(std::span(sorted_).subspan(first, end - first), moves, row_bit, graph);
    kind_sizes_[kind] = 0;
    first = end;
  }
}

void GraphBuilder::add_batches(std::span<const Arrival> alike, Moves moves, Id row_bit,
                               Graph& graph) {
  const Stocks stocks = alike.front().stocks;
  int lowest = kBlockCount;
  int highest = 0;
  for (int block = 0; block < kBlockCount; ++block) {
    if (!has_block(stocks, block)) continue;
    lowest = std::min(lowest, offset_of(block));
    highest = std::max(highest, offset_of(block));
  }
  moves &= skylines_->fitting(alike.front().skyline);
  for (int length = 2; length <= kLongestShip; ++length) {
    if (stocks_after(stocks, length) == 0) moves &= static_cast<Moves>(~moves_of_length(length));
  }
  const int node_blocks = highest - lowest + 1;
  for (std::size_t done = 0; done < alike.size(); done += Graph::Batch::kMostNodes) {
    const auto count = std::min<std::size_t>(alike.size() - done, Graph::Batch::kMostNodes);
    graph.batches.push_back({.first_node = static_cast<std::uint32_t>(node_count_ + done),
                             .address = (graph.block_count - lowest) * Graph::kBlockStep,
                             .stocks = stocks,
                             .moves = moves,
                             .node_count = static_cast<std::uint8_t>(count),
                             .node_blocks = static_cast<std::uint8_t>(node_blocks)});
    graph.block_count += static_cast<std::uint32_t>(count * node_blocks);
  }
  const auto nodes = static_cast<std::uint32_t>(alike.size());
  graph.edge_count += nodes * std::popcount(moves);

  Stocks* const waiting = waiting_.data();
  Id* node = &nodes_[node_count_];
  node_count_ += nodes;
  for (const Arrival arrival : alike) {
    *node++ = arrival.skyline;
    const std::array<Id, kMoveCount>& next = skylines_->next(arrival.skyline);
#pragma GCC unroll 8
    for (int move = 0; move < kMoveCount; ++move) {
      if (!has_move(moves, move)) continue;
      waiting[next[move] ^ row_bit] |= stocks_after(arrival.stocks, kMoveLengths[move]);
    }
  }
}

/// Goes back over the board, so that each edge's target has its address already.
void GraphBuilder::link(Graph& graph) {
  grow(graph.targets, node_count_ + Graph::kLookAhead);
  std::array<Graph::Address, kBoardSize + 1> furthest{};
  furthest.back() = graph.end;
  for (int stop = kStops - 1; stop >= 0; --stop) {
    Graph::Address& in_row = furthest[stop / Skylines::kColumns];
    in_row = std::max(in_row, link_stop(stop, graph));
  }
  graph.start = addresses_[skylines_->flat()];
  for (Graph::Layer& layer : graph.layers) {
    const std::uint32_t row = layer.rank / kRanksPerRow;
    layer.reach = (std::max(furthest[row], furthest[row + 1]) / Graph::kBlockStep) + kBlockCount;
  }
}

/// Gives the highest address of the stop's skylines.
Graph::Address GraphBuilder::link_stop(int stop, Graph& graph) {
  Graph::Address* const addresses = addresses_.data();
  const Id row_bit = row_bit_of(stop / Skylines::kColumns);
  Graph::Address furthest = 0;
  for (auto i = stops_[stop].first_batch; i < stops_[stop + 1].first_batch; ++i) {
    const Graph::Batch batch = graph.batches[i];
    const Graph::Address step = batch.node_blocks * Graph::kBlockStep;
    Graph::Address address = batch.address;
    Graph::Targets* targets = &graph.targets[batch.first_node];
    for (const Id skyline : std::span(nodes_).subspan(batch.first_node, batch.node_count)) {
      const std::array<Id, kMoveCount>& next = skylines_->next(skyline);
#pragma GCC unroll 8
      for (int move = 0; move < kMoveCount; ++move) {
        if (lies_across(move) && batch.moves >> move == 0) break;
        (*targets)[move] = addresses[next[move] ^ row_bit];
      }
      addresses[skyline ^ row_bit] = address;
      address += step;
      ++targets;
    }
    furthest = std::max(furthest, address - step);
  }
  for (auto i = stops_[stop].first_alias; i < stops_[stop + 1].first_alias; ++i) {
    const Graph::Address address = addresses[aliases_[i].same_as ^ row_bit];
    addresses[aliases_[i].skyline ^ row_bit] = address;
    furthest = std::max(furthest, address);
  }
  return furthest;
}

}  // namespace seabattle::solver
