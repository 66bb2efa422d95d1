#pragma once

// From a board's lines to its cells, whatever their marks mean.

#include <span>
#include <vector>

#include "rules/reading/board_problem.h"
#include "rules/reading/line_role.h"

namespace seabattle::reading {

struct Grid {
  Marks cells;  ///< In reading order, once any reversed labels are put right.
  std::vector<long long> line_of_row;
  BoardLabels labels;
};

/// Takes a line for each row. `heading` may be null.
Result<Grid, BoardProblem> grid_of_rows(std::span<const Line> lines, const Line* heading,
                                        Shape shape);

Result<Grid, BoardProblem> grid_of_line(const Line& line, Shape shape);

/// Says that the line has this many marks, and so is neither a row nor a board.
BoardProblem wrong_length(const Line& line, std::size_t marks, Shape shape);

}  // namespace seabattle::reading
