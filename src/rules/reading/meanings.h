#pragma once

// From a grid's marks to a position or a fleet. Where there is a doubt, it is named, never guessed.

#include <array>
#include <optional>

#include "rules/fleet.h"
#include "rules/position.h"
#include "rules/reading/grid.h"

namespace seabattle::reading {

struct TypedPosition {
  Position position;
  BoardLabels labels;
  /// How the marks were taken, if they are neither ours nor given, and so rest on custom alone.
  std::optional<Phrase> assumption;
};

/// `given` names every mark that may be used, unless it is empty. Otherwise `legend` goes before
/// the usual meanings.
Result<TypedPosition, BoardProblem> position_in(const Grid& grid, const MarkKey& given,
                                                const MarkKey& legend);

/// The commonest mark is water, and all others are ships.
Result<Fleet, BoardProblem> fleet_in(const Grid& grid);

}  // namespace seabattle::reading
