#include "engine/solver/random_path.h"

namespace seabattle::solver {
namespace {

ShipCounts left_after(ShipCounts left, int move) {
  if (move > 0) --left[kMoveLengths[move]];
  return left;
}

/// Null if the node is not in the batch. Two nodes can share an address, but then they share no
/// block.
const Graph::Targets* find_node(const Graph& graph, const Graph::Batch& batch, Graph::Address node,
                                int block) {
  const Graph::Address ahead = node - batch.address;
  const Graph::Address step = batch.node_blocks * Graph::kBlockStep;
  if (ahead >= batch.node_count * step || ahead % step != 0) return nullptr;
  return has_block(batch.stocks, block) ? &graph.targets_of(batch)[ahead / step] : nullptr;
}

}  // namespace

CellSet draw_path(const Graph& graph, const PerShip<float>& weights, Tallies<float> to_end,
                  Random& random) {
  CellSet cells;
  Graph::Address node = graph.start;
  ShipCounts left = graph.afloat;
  for (const Graph::Layer& layer : graph.layers) {
    for (const Graph::Batch& batch : graph.batches_of(layer)) {
      const Graph::Targets* const targets = find_node(graph, batch, node, block_of(left));
      if (targets == nullptr) continue;
      std::array<double, kMoveCount> ways{};
      if (has_move(batch.moves, 0)) ways[0] = to_end.at((*targets)[0], left);
      for (int move = 1; move < kMoveCount; ++move) {
        if (!has_move(batch.moves, move) || left[kMoveLengths[move]] == 0) continue;
        ways[move] = to_end.at((*targets)[move], left_after(left, move));
        ways[move] *= weights[layer.ships[move]];
      }
      const int move = random.weighted(ways);
      if (move > 0) cells |= layer.ships[move].cells();
      node = (*targets)[move];
      left = left_after(left, move);
      break;
    }
  }
  return cells;
}

}  // namespace seabattle::solver
