#include "engine/solver/random_path.h"

#include "engine/solver/tallies.h"

namespace seabattle::solver {
namespace {

ShipCounts left_after(ShipCounts left, int move) {
  if (move > 0) --left[kMoveLengths[move]];
  return left;
}

}  // namespace

CellSet draw_path(const Graph& graph, const PerShip<float>& weights, const TallyStore& store,
                  Random& random) {
  const auto to_end = Tallies<float>::in(store.data(), graph);
  CellSet cells;
  Graph::Address node = graph.start;
  ShipCounts left = graph.afloat;
  for (const Graph::Layer& layer : graph.layers) {
    for (const Graph::Batch& batch : graph.batches_of(layer)) {
      // Two nodes can share an address, but only if they share no block.
      const Graph::Address ahead = node - batch.address;
      const Graph::Address step = batch.node_blocks * Graph::kBlockStep;
      if (ahead >= batch.node_count * step || ahead % step != 0) continue;
      if (!has_block(batch.stocks, block_of(left))) continue;
      const Graph::Targets& targets = graph.targets_of(batch)[ahead / step];
      std::array<double, kMoveCount> ways{};
      for (int move = 0; move < kMoveCount; ++move) {
        if (!has_move(batch.moves, move) || (move > 0 && left[kMoveLengths[move]] == 0)) continue;
        ways[move] = to_end.at(targets[move], left_after(left, move));
        if (move > 0) ways[move] *= weights[layer.ships[move]];
      }
      const int move = random.weighted(ways);
      if (move > 0) cells |= layer.ships[move].cells();
      node = targets[move];
      left = left_after(left, move);
      break;
    }
  }
  return cells;
}

}  // namespace seabattle::solver
