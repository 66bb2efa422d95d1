#pragma once

// The three ways to tell which mark of a line is in which column.

#include <optional>
#include <span>
#include <vector>

#include "rules/reading/board_problem.h"
#include "rules/reading/line_role.h"

namespace seabattle::reading {

struct Row {
  Mark label;  ///< Empty if it has none.
  Marks marks;
};

using Rows = Result<std::vector<Row>, BoardProblem>;

/// By counting delimiters, as in a spreadsheet. `heading` may be null.
Rows delimited_rows(std::span<const Line> lines, const Line* heading, Shape shape);

/// By counting marks. A row of the wrong length comes back as it is, less a plain label.
Row counted_row(const Line& line, bool label_last, Shape shape);

/// By the label that each mark stands under. Nothing if a mark stands under none.
std::optional<std::vector<Row>> aligned_rows(std::span<const Line> lines, const Line& heading,
                                             Shape shape);

}  // namespace seabattle::reading
