#pragma once

// From a board's lines to its hundred cells, whatever their marks mean.

#include <span>

#include "rules/reading/board_problem.h"
#include "rules/reading/line_role.h"

namespace seabattle::reading {

struct Grid {
  Marks cells;  ///< In reading order, once any reversed labels are put right.
  std::array<long long, kBoardSize> line_of_row{};
  BoardLabels labels;
};

/// Takes ten lines. `heading` may be null.
Result<Grid, BoardProblem> grid_of_rows(std::span<const Line> lines, const Line* heading);

Result<Grid, BoardProblem> grid_of_line(const Line& line);

/// Says that the line has this many marks, and not ten or a hundred.
BoardProblem wrong_length(const Line& line, std::size_t marks);

}  // namespace seabattle::reading
