#include "engine/solver/sweep.h"

#include <algorithm>
#include <ranges>

#include "engine/solver/kernels.h"

namespace seabattle::solver {
namespace {

template <class Tally>
struct KernelSet {
  void (*forward)(const Graph&, const Graph::Layer&, const PerMove<Tally>&, Tallies<Tally>);
  PerMove<Sum<Tally>> (*backward)(const Graph&, const Graph::Layer&, const PerMove<Tally>&,
                                  Tallies<Tally>);
};

template <class Tally>
struct Portable {
  static void forward(const Graph& graph, const Graph::Layer& layer, const PerMove<Tally>& weights,
                      Tallies<Tally> tallies) {
    Kernels<Tally, 16>(weights, tallies).forward(graph, layer);
  }
  static PerMove<Sum<Tally>> backward(const Graph& graph, const Graph::Layer& layer,
                                      const PerMove<Tally>& weights, Tallies<Tally> tallies) {
    return Kernels<Tally, 16>(weights, tallies).backward(graph, layer);
  }
};

#if defined(__x86_64__)
template <class Tally>
struct Avx2 {
  [[gnu::target("avx2,fma")]] static void forward(const Graph& graph, const Graph::Layer& layer,
                                                  const PerMove<Tally>& weights,
                                                  Tallies<Tally> tallies) {
    Kernels<Tally, 32>(weights, tallies).forward(graph, layer);
  }
  [[gnu::target("avx2,fma")]] static PerMove<Sum<Tally>> backward(const Graph& graph,
                                                                  const Graph::Layer& layer,
                                                                  const PerMove<Tally>& weights,
                                                                  Tallies<Tally> tallies) {
    return Kernels<Tally, 32>(weights, tallies).backward(graph, layer);
  }
};

template <class Tally>
struct Avx512 {
  [[gnu::target("avx512f,avx512vl,avx512dq,fma")]] static void forward(
      const Graph& graph, const Graph::Layer& layer, const PerMove<Tally>& weights,
      Tallies<Tally> tallies) {
    Kernels<Tally, 64>(weights, tallies).forward(graph, layer);
  }
  [[gnu::target("avx512f,avx512vl,avx512dq,fma")]] static PerMove<Sum<Tally>> backward(
      const Graph& graph, const Graph::Layer& layer, const PerMove<Tally>& weights,
      Tallies<Tally> tallies) {
    return Kernels<Tally, 64>(weights, tallies).backward(graph, layer);
  }
};
#endif

template <class Tally>
KernelSet<Tally> kernels_for([[maybe_unused]] InstructionSet set) {
#if defined(__x86_64__)
  if (set == InstructionSet::avx512) return {Avx512<Tally>::forward, Avx512<Tally>::backward};
  if (set == InstructionSet::avx2) return {Avx2<Tally>::forward, Avx2<Tally>::backward};
#endif
  return {Portable<Tally>::forward, Portable<Tally>::backward};
}

template <class Tally>
PerMove<Tally> weights_at(const Graph::Layer& layer, const PerShip<Tally>& weights) {
  PerMove<Tally> of_moves{};
  for (int move = 1; move < kMoveCount; ++move) of_moves[move] = weights[layer.ships[move]];
  return of_moves;
}

template <class Tally>
PerShip<Sum<Tally>> sweep_both_ways(const Graph& graph, const PerShip<Tally>& weights,
                                    TallyStore& store, InstructionSet set) {
  const KernelSet<Tally> kernels = kernels_for<Tally>(set);
  const auto tallies = Tallies<Tally>::in(store, graph);
  std::uint32_t cleared = (graph.start / Graph::kBlockStep) + kBlockCount;
  tallies.clear(cleared);
  tallies.at(graph.start, graph.afloat) = 1;
  for (const Graph::Layer& layer : graph.layers) {
    // Cleared only when they are due, the tallies are still in the cache for their first edge.
    if (layer.reach > cleared) (tallies + cleared).clear(layer.reach - cleared);
    cleared = std::max(cleared, layer.reach);
    kernels.forward(graph, layer, weights_at(layer, weights), tallies);
  }

  (tallies + (graph.block_count - kBlockCount)).clear(kBlockCount);
  tallies.at(graph.end, ShipCounts()) = 1;
  PerShip<Sum<Tally>> sums;
  for (const Graph::Layer& layer : std::views::reverse(graph.layers)) {
    const PerMove<Tally> of_moves = weights_at(layer, weights);
    const PerMove<Sum<Tally>> through = kernels.backward(graph, layer, of_moves, tallies);
    for (int move = 1; move < kMoveCount; ++move) {
      sums[layer.ships[move]] += through[move] * of_moves[move];
    }
  }
  return sums;
}

}  // namespace

PerShip<double> weigh_fleets(const Graph& graph, const PerShip<float>& weights, TallyStore& store,
                             InstructionSet set) {
  return sweep_both_ways(graph, weights, store, set);
}

PerShip<std::uint32_t> count_fleets_wrapping(const Graph& graph, TallyStore& store,
                                             InstructionSet set) {
  return sweep_both_ways(graph, PerShip<std::uint32_t>::filled(1), store, set);
}

}  // namespace seabattle::solver
