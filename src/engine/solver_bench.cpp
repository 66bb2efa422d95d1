#include "engine/solver_bench.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <stdexcept>

#include "base/fail.h"
#include "engine/placement.h"
#include "engine/simple_shooters.h"

namespace seabattle {
namespace {

double milliseconds_since(std::chrono::steady_clock::time_point start) {
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// Floats differ in their last bits between instruction sets, so the signature is taken from exact
/// counts, and each timed result is checked against those.
std::uint64_t sign(const std::vector<Position>& positions,
                   const std::vector<PerCell<float>>& results, Solver& solver) {
  std::uint64_t signature = 0;
  for (std::size_t i = 0; i < positions.size(); ++i) {
    solver.load(positions[i]);
    const Counts counts = solver.counts();
    const double fleets = std::max(static_cast<double>(counts.fleets), 1.0);
    for (const Cell cell : CellSet::all()) {
      signature = derived_seed(signature, counts.cells[cell]);
      const double error = results[i][cell] - (static_cast<double>(counts.cells[cell]) / fleets);
      if (std::isnan(error) || std::abs(error) > 1e-5) {
        fail<std::logic_error>("wrong chances for " + positions[i].marks());
      }
    }
  }
  return signature;
}

}  // namespace

std::vector<Position> built_in_positions(Solver& solver) {
  std::vector<Position> positions;
  Random random(1);
  for (int game = 0; game < 10; ++game) {
    const Fleet fleet = uniform_fleet(random);
    for (Position known; known.afloat().total() > 0;) {
      positions.push_back(known);
      solver.load(known);
      const Counts counts = solver.counts();
      Cell shot = known.open().first();
      for (const Cell cell : known.open()) {
        if (counts.cells[cell] > counts.cells[shot]) shot = cell;
      }
      known.record(shot, fleet.answer(shot, known.fired()));
    }
  }
  return positions;
}

SolverTiming time_solver(const std::vector<Position>& positions, Solver& solver) {
  std::vector<PerCell<float>> results(positions.size());

  solver.load({});
  solver.odds();  // Untimed, so that the system has handed over the memory.
  const auto start = std::chrono::steady_clock::now();
  for (std::size_t i = 0; i < positions.size(); ++i) {
    solver.load(positions[i]);
    results[i] = solver.odds().cells;
  }
  const double ms = milliseconds_since(start);

  return {ms, sign(positions, results, solver)};
}

GamesTiming time_games(int games, Solver& solver) {
  GamesTiming timing;
  Random random(1);
  for (int game = 0; game < games; ++game) {
    const Fleet fleet = uniform_fleet(random);
    for (Position known; known.afloat().total() > 0; ++timing.shots) {
      const auto start = std::chrono::steady_clock::now();
      const Cell shot = likeliest_shot(known, solver, random);
      const double ms = milliseconds_since(start);
      timing.milliseconds += ms;
      timing.worst_milliseconds = std::max(timing.worst_milliseconds, ms);
      timing.signature = derived_seed(timing.signature, shot.index());
      known.record(shot, fleet.answer(shot, known.fired()));
    }
  }
  return timing;
}

}  // namespace seabattle
