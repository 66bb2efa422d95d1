#pragma once

// A game as a list, with a shot and its answer on each line.

#include <span>

#include "rules/reading/meanings.h"

namespace seabattle::reading {

/// Whether the line names a cell and then an answer, and is no row of a board.
bool is_shot(const Line& line, Shape shape);

/// Whether it may be a shot with a slip in it. Before a board, such a line is a title.
bool is_nearly_shot(const Line& line, Shape shape);

/// A blank line does, and so do a row of empty cells and a plain ruled line.
bool ends_list(const Line& line);

/// A comment, or a rule inside a table.
bool is_aside_in_list(const Line& line);

/// Takes one line or more. The first that is wrong spoils the list.
Result<TypedPosition, BoardProblem> position_in_list(std::span<const Line> lines,
                                                     const RuleSet& rules, int first_row);

}  // namespace seabattle::reading
