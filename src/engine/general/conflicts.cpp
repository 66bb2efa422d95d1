#include "engine/general/conflicts.h"

#include "base/phrase.h"

namespace seabattle::general {
namespace {

Position without_mark(const Position& position, const CellSet& cells) {
  if (position.misses().contains(cells)) {
    Position fewer = position;
    fewer.forget_miss(cells.first());
    return fewer;
  }
  if (position.rules().needs_letters()) return position;
  return {position.rules(), position.misses(), position.hits() - cells, position.sunk() - cells};
}

/// Rubs out each mark in turn, unless the conflict would go with it.
template <class InConflict>
Position fewest_marks(Position position, InConflict in_conflict) {
  const Position whole = position;
  for (const CellSet& kind : {whole.misses(), whole.sunk(), whole.hits()}) {
    for (const Cell cell : kind) {
      const CellSet mark = kind == whole.sunk() ? kind.group_at(cell) : CellSet{cell};
      if (mark.first() != cell) continue;
      const Position fewer = without_mark(position, mark);
      if (fewer != position && in_conflict(fewer)) position = fewer;
    }
  }
  return position;
}

}  // namespace

Position conflicting_marks(const Position& position, Solver& solver) {
  const auto is_plainly_wrong = [](const Position& marks) {
    return marks.contradiction().has_value();
  };
  const auto has_no_fleet = [&](const Position& marks) {
    return is_plainly_wrong(marks) || solver.odds(marks).fleets == 0;
  };
  // The solver is slow on an open board, so most marks go by the plain test if they can.
  const bool plain = is_plainly_wrong(position);
  return fewest_marks(plain ? fewest_marks(position, is_plainly_wrong) : position, has_no_fleet);
}

Problem why_no_fleet_fits(const Position& position) {
  return position.contradiction().value_or(
      problem("the ships still afloat cannot all be placed at once"));
}

std::optional<Cell> sunk_but_marked_hit(const Position& position) {
  CellSet unfinished;
  for (const Ship ship : position.allowed_ships()) unfinished |= ship.cells();
  for (const Ship wreck : position.possible_wrecks()) unfinished |= wreck.cells();
  for (const Cell hit : position.hits() - unfinished) {
    const CellSet group = position.hits().group_at(hit);
    const std::optional<Ship> ship = Ship::from_cells(group);
    const bool apart = !(position.rules().zone(group) - group).meets(position.struck());
    if (ship && apart && position.afloat()[ship->length()] > 0) return hit;
  }
  return std::nullopt;
}

}  // namespace seabattle::general
