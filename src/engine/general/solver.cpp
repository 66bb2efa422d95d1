#include "engine/general/solver.h"

#include <limits>

#include "engine/general/counting/counter.h"

namespace seabattle::general {
namespace {

template <class Number>
PerCell<Number> by_cell(const Puzzle& puzzle, const Tally<Number>& tally) {
  PerCell<Number> cells;
  for (int place = 0; place < puzzle.afloat_places; ++place) {
    const Ship ship = puzzle.places[place];
    for (int i = 0; i < ship.length(); ++i) cells[ship[i]] += tally.places[place];
  }
  return cells;
}

}  // namespace

Odds from_classic(const seabattle::Odds& classic) {
  Odds odds{.fleets = classic.total};
  for (const seabattle::Cell cell : seabattle::CellSet::all())
    odds.cells[cell] = classic.cells[cell];
  return odds;
}

class Solver::State : public Counter {
  using Counter::Counter;
};

Solver::Solver(SolverOptions options) : state_(std::make_unique<State>(options)) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Odds Solver::odds(const Position& position) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  if (!puzzle) return {};
  const auto [estimate, exact] = state_->census(position, *puzzle, kWorkToAnalyse);
  const double fleets = estimate.tally.fleets;
  Odds odds{.fleets = fleets * static_cast<double>(puzzle->letterings),
            .exact = exact,
            .margin = estimate.margin,
            .fleets_margin = estimate.fleets_margin};
  if (fleets == 0) return odds;
  const PerCell<double> cells = by_cell(*puzzle, estimate.tally);
  for (const Cell cell : position.rules().cells()) {
    odds.cells[cell] = static_cast<float>(cells[cell] / fleets);
  }
  return odds;
}

std::optional<Counts> Solver::counts(const Position& position) {
  const std::optional<Puzzle> puzzle = Puzzle::of(position);
  if (!puzzle) return Counts();
  const std::optional<Tally<std::uint64_t>> tally =
      state_->count(position, *puzzle, kWorkToAnalyse);
  if (!tally || tally->fleets > std::numeric_limits<std::uint64_t>::max() / puzzle->letterings) {
    return std::nullopt;
  }
  Counts counts{tally->fleets * puzzle->letterings, by_cell(*puzzle, *tally)};
  for (std::uint64_t& fleets : counts.cells) fleets *= puzzle->letterings;
  return counts;
}

}  // namespace seabattle::general
