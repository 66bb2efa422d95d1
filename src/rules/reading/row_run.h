#pragma once

#include <cstddef>
#include <vector>

#include "rules/reading/board_problem.h"
#include "rules/reading/line_role.h"

namespace seabattle::reading {

/// Rows that follow one another with no heading or title between them. They are cut into boards
/// only once all are known, so that a row too many or too few never shifts a board silently.
class RowRun {
 public:
  explicit RowRun(Shape shape) : shape_(shape) {}

  /// Whether the rows so far make whole boards.
  bool is_complete() const { return count() > 0 && count() % shape_.height == 0; }

  /// Whether the line is mere decoration in this run.
  bool skips(const Line& line) const;
  bool takes(const Line& line) const;
  void add(Line line);

  /// The rows of whole boards, without the padding of a spreadsheet.
  Result<std::vector<Line>, BoardProblem> rows() &&;

 private:
  bool is_row(const Mark& filling) const;
  int count() const;
  /// Whether gaps stand between all the rows, judging by the first two.
  bool is_spaced() const;

  Shape shape_;
  std::vector<Line> lines_;
  std::vector<std::size_t> marked_;  ///< The indices of those that are no fillers.
  Marks fillings_;                   ///< Of those that are.
  Marks used_;                       ///< Every mark that the marked rows have.
  bool labelled_ = false;
};

}  // namespace seabattle::reading
