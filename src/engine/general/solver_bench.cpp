#include "engine/general/solver_bench.h"

#include <algorithm>
#include <chrono>

#include "engine/general/appraisal.h"

namespace seabattle::general {

std::vector<Position> built_in_positions(const RuleSet& rules, Solver& solver) {
  std::vector<Position> positions;
  Random random(1);
  for (int game = 0; game < 10; ++game) {
    const Fleet fleet = uniform_fleet(rules, random);
    for (Position known(rules); !known.all_sunk();) {
      const Odds odds = solver.odds(known);
      const int due = salvo_size(known, rules.ship_count());
      positions.push_back(known);
      Choice choice{known};
      for (int i = 0; i < due && !known.all_sunk() && !known.open().empty(); ++i) {
        const Cell shot = review_shot(choice, known.open().first(), odds).best;
        choice.aimed_at.insert(shot);
        known.record(shot, fleet.answer(shot, known.fired()));
      }
    }
  }
  return positions;
}

SolverTiming time_solver(const std::vector<Position>& positions, Solver& solver) {
  SolverTiming timing;
  for (const Position& position : positions) {
    const auto start = std::chrono::steady_clock::now();
    const std::optional<Counts> counts = solver.counts(position);
    if (!counts) solver.odds(position);
    const std::chrono::duration<double, std::milli> time = std::chrono::steady_clock::now() - start;
    timing.milliseconds += time.count();
    timing.worst_milliseconds = std::max(timing.worst_milliseconds, time.count());
    if (!counts) continue;
    for (const Cell cell : position.rules().cells()) {
      timing.signature = derived_seed(timing.signature, counts->cells[cell]);
    }
  }
  return timing;
}

}  // namespace seabattle::general
