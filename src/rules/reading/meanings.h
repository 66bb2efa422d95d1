#pragma once

// From a grid's marks to a position or a fleet. Where there is a doubt, it is named, never guessed.

#include <optional>
#include <vector>

#include "rules/general/fleet.h"
#include "rules/general/marked_board.h"
#include "rules/reading/grid.h"

namespace seabattle::reading {

struct TypedPosition {
  general::Position position;
  BoardLabels labels;
  /// How the marks were taken, if they are neither ours nor given, and so rest on custom alone.
  std::optional<Phrase> assumption;
  /// The shots in their order, if it was typed as a list. On an empty board they give `position`.
  std::vector<general::MarkedBoard::Mark> list;
};

/// `given` names every mark that may be used, unless it is empty. Otherwise `legend` goes before
/// the usual meanings.
Result<TypedPosition, BoardProblem> position_in(const Grid& grid, const MarkKey& given,
                                                const MarkKey& legend, const RuleSet& rules);

/// The commonest mark is water, and all others are ships. Where the rules need letters, each ship
/// has its own.
Result<general::Fleet, BoardProblem> fleet_in(const Grid& grid, const RuleSet& rules);

}  // namespace seabattle::reading
