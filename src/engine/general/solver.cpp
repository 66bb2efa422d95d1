#include "engine/general/solver.h"

#include "rules/general/classic.h"

namespace seabattle::general {

Odds from_classic(const seabattle::Odds& classic) {
  Odds odds{.fleets = classic.total};
  for (const seabattle::Cell cell : seabattle::CellSet::all())
    odds.cells[cell] = classic.cells[cell];
  return odds;
}

class Solver::State {
 public:
  seabattle::Solver classic;
};

Solver::Solver(SolverOptions options) : state_(new State{seabattle::Solver(options)}) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Odds Solver::odds(const Position& position) {
  Odds odds;
  if (!position.rules().is_classic()) return odds;
  state_->classic.load(to_classic(position));
  const seabattle::Odds classic = state_->classic.odds();
  odds.fleets = classic.total;
  for (const seabattle::Cell cell : seabattle::CellSet::all())
    odds.cells[cell] = classic.cells[cell];
  return odds;
}

std::optional<Counts> Solver::counts(const Position& position) {
  if (!position.rules().is_classic()) return std::nullopt;
  state_->classic.load(to_classic(position));
  const seabattle::Counts classic = state_->classic.counts();
  Counts counts{.fleets = classic.fleets};
  for (const seabattle::Cell cell : seabattle::CellSet::all())
    counts.cells[cell] = classic.cells[cell];
  return counts;
}

}  // namespace seabattle::general
