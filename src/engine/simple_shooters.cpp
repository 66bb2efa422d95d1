#include "engine/simple_shooters.h"

#include <algorithm>

#include "engine/opening_book.h"

namespace seabattle {

CellSet best_cells(const Position& position, const PerCell<float>& scores) {
  constexpr float kTie = 1 - 1e-5F;
  const CellSet open = position.open();
  float best = 0;
  for (const Cell cell : open) best = std::max(best, scores[cell]);
  CellSet cells;
  for (const Cell cell : open) {
    if (scores[cell] > 0 && scores[cell] >= best * kTie) cells.insert(cell);
  }
  return cells;
}

Cell random_shot(const Position& position, Random& random) {
  const CellSet beside_hits = position.hits().with_sides() & position.open();
  CellSet in_line;
  for (const Cell cell : beside_hits) {
    const CellSet corners = CellSet{cell}.with_border() - CellSet{cell}.with_sides();
    if (!corners.meets(position.hits())) in_line.insert(cell);
  }
  for (const CellSet cells : {in_line, beside_hits, position.open()}) {
    if (!cells.empty()) return random.pick(cells);
  }
  return random.pick(~position.fired());
}

CellSet densest_cells(const Position& position) {
  PerCell<float> placements;
  for (const Ship ship : position.allowed_ships()) {
    if (!position.hits().empty() && !ship.cells().meets(position.hits())) continue;
    for (const Cell cell : ship.cells()) {
      placements[cell] += static_cast<float>(position.afloat()[ship.length()]);
    }
  }
  return best_cells(position, placements);
}

Cell densest_shot(const Position& position, Random& random) {
  const CellSet best = densest_cells(position);
  return best.empty() ? random_shot(position, random) : random.pick(best);
}

Cell likeliest_shot(const Position& position, Solver& solver, Random& random) {
  if (const std::optional<CellSet> known = OpeningBook::built_in().likeliest_cells(position)) {
    return random.pick(*known);
  }
  solver.load(position);
  const CellSet best = best_cells(position, solver.odds().cells);
  return best.empty() ? densest_shot(position, random) : random.pick(best);
}

}  // namespace seabattle
