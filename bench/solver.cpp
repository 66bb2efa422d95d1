// The solver's stages, one by one. `seabattle bench` times the whole.

#include "engine/solver/solver.h"

#include <benchmark/benchmark.h>

#include "engine/placement.h"
#include "engine/solver/graph_builder.h"

namespace seabattle {
namespace {

/// The first argument is a number of misses, scattered the same way on every run.
Position position_for(const benchmark::State& state) {
  Random random(1);
  const CellSet ships = uniform_fleet(random).cells();
  Position position;
  for (int i = 0; i < state.range(0); ++i) {
    position.record(random.pick(position.open() - ships), Answer::miss);
  }
  return position;
}

InstructionSet instruction_set_for(benchmark::State& state) {
  const auto set = static_cast<InstructionSet>(state.range(1));
  state.SetLabel(std::string(kInstructionSetNames[set]));
  return set;
}

void each_position_and_instruction_set(benchmark::internal::Benchmark* benchmark) {
  for (const int misses : {0, 10, 25}) {
    for (const InstructionSet set : available_instruction_sets()) {
      benchmark->Args({misses, static_cast<int>(set)});
    }
  }
  benchmark->ArgNames({"misses", "set"})->Unit(benchmark::kMicrosecond);
}

void build_graph(benchmark::State& state) {
  const Position position = position_for(state);
  const std::vector<Ship> ships = position.allowed_ships();
  solver::GraphBuilder builder;
  solver::Graph graph;
  while (state.KeepRunning()) builder.build(position, ships, graph);
  state.counters["edges"] = graph.edge_count;
  state.counters["blocks"] = graph.block_count;
}
BENCHMARK(build_graph)->ArgName("misses")->Arg(0)->Arg(10)->Arg(25)->Unit(benchmark::kMicrosecond);

void sweep_both_ways(benchmark::State& state) {
  Solver solver({.instruction_set = instruction_set_for(state)});
  solver.load(position_for(state));
  solver.odds();
  while (state.KeepRunning()) benchmark::DoNotOptimize(solver.odds());
}
BENCHMARK(sweep_both_ways)->Apply(each_position_and_instruction_set);

void count_exactly(benchmark::State& state) {
  Solver solver;
  solver.load(position_for(state));
  while (state.KeepRunning()) benchmark::DoNotOptimize(solver.counts());
}
BENCHMARK(count_exactly)->ArgName("misses")->Arg(0)->Arg(25)->Unit(benchmark::kMicrosecond);

void sample_fleet(benchmark::State& state) {
  Solver solver;
  Random random(1);
  solver.load(position_for(state));
  solver.odds();
  while (state.KeepRunning()) benchmark::DoNotOptimize(solver.sample(random));
}
BENCHMARK(sample_fleet)->ArgName("misses")->Arg(0)->Arg(25)->Unit(benchmark::kMicrosecond);

}  // namespace
}  // namespace seabattle
