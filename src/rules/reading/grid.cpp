#include "rules/reading/grid.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "rules/reading/rows.h"

namespace seabattle::reading {
namespace {

bool has_label(const Row& row) { return !row.label.empty(); }

/// The rows' axis. There is none if no row has a label, or if several ways of counting are mixed.
Result<std::optional<Axis>, BoardProblem> axis_of_rows(std::span<const Row> rows,
                                                       std::span<const Line> lines) {
  Marks labels;
  for (const Row& row : rows) labels.push_back(row.label);
  if (std::ranges::none_of(rows, has_label)) return std::optional<Axis>();
  if (std::optional<Axis> axis = axis_of(labels)) return axis;
  const int height = static_cast<int>(rows.size());
  for (int i = 0; i < height; ++i) {
    if (labels[i].empty() || names_row(labels[i], i, height)) continue;
    return at_line(lines[i].number, problem("the row's label %1 is out of order",
                                            in_quotes(encode_utf8(labels[i]))));
  }
  return std::optional<Axis>();
}

Result<Grid, BoardProblem> arranged(const Rows& rows, std::span<const Line> lines,
                                    const Line* heading, Shape shape) {
  if (!rows) return rows.error();
  const auto row_axis = axis_of_rows(*rows, lines);
  if (!row_axis) return row_axis.error();
  Grid grid{.labels = {heading == nullptr ? std::nullopt : heading->axis, *row_axis, shape}};
  const Axis across = grid.labels.columns();
  const Axis down = grid.labels.rows();
  for (int row = 0; row < shape.height; ++row) {
    grid.line_of_row.push_back(lines[down.flip(row)].number);
    for (int column = 0; column < shape.width; ++column) {
      grid.cells.push_back((*rows)[down.flip(row)].marks[across.flip(column)]);
    }
  }
  return grid;
}

/// A label must not make up for a missing mark, nor a mark too many pass for a label.
Rows counted_rows(std::span<const Line> lines, bool labels_last, Shape shape) {
  std::vector<Row> rows;
  Marks labels;
  for (const Line& line : lines) {
    rows.push_back(counted_row(line, labels_last, shape));
    labels.push_back(rows.back().label);
  }
  const bool labelled = std::ranges::count_if(rows, has_label) >= shape.height / 2;
  const std::optional<Axis> axis = labelled ? known_axis_of(labels) : std::nullopt;
  for (int i = 0; i < shape.height; ++i) {
    const Row& row = rows[i];
    if (axis && !has_label(row) && !lines[i].words.empty()) {
      const Word& first = lines[i].words.front();
      if (lower_case(first.text) == lower_case(axis->labels[axis->flip(i)])) {
        return wrong_length(lines[i], row.marks.size() - first.marks.size(), shape);
      }
    }
    if (std::ssize(row.marks) != shape.width)
      return wrong_length(lines[i], row.marks.size(), shape);
    const bool could_be_mark = has_label(row) && (usual_meaning(row.label) || row.label == U"1");
    if (!labelled && could_be_mark) return wrong_length(lines[i], shape.width + 1, shape);
  }
  return rows;
}

Result<Grid, BoardProblem> grid_by_counting(std::span<const Line> lines, const Line* heading,
                                            Shape shape) {
  auto grid = arranged(counted_rows(lines, false, shape), lines, heading, shape);
  if (grid) return grid;
  auto labelled_last = arranged(counted_rows(lines, true, shape), lines, heading, shape);
  return labelled_last ? labelled_last : grid;
}

Problem disordered_heading(int width) {
  if (width == kBoardSize) return problem("the heading is not ten labels in order");
  return problem("the heading is not %n label(s) in order", width);
}

}  // namespace

Result<Grid, BoardProblem> grid_of_rows(std::span<const Line> lines, const Line* heading,
                                        Shape shape) {
  if (heading != nullptr && !heading->axis) {
    return at_line(heading->number, disordered_heading(shape.width));
  }
  // Most rows decide how the board is written, so that a slip in one is named as what it is.
  int full = 0;
  int delimited = 0;
  for (const Line& line : lines) {
    full += std::ssize(marks_of(line.words)) >= shape.width ? 1 : 0;
    delimited += std::ssize(line.fields) >= shape.width || line.delimiter == U'\t' ? 1 : 0;
  }
  const bool sparse = full < shape.height / 2;
  if (delimited > 0) {
    auto grid = arranged(delimited_rows(lines, heading, shape), lines, heading, shape);
    if (grid || (sparse && delimited >= shape.height / 2)) return grid;
  }
  if (sparse && heading != nullptr) {
    if (const auto rows = aligned_rows(lines, *heading, shape))
      return arranged(*rows, lines, heading, shape);
  }
  return grid_by_counting(lines, heading, shape);
}

Result<Grid, BoardProblem> grid_of_line(const Line& line, Shape shape) {
  Grid grid{.cells = marks_of(line.words), .labels = {.shape = shape}};
  if (std::ssize(grid.cells) != shape.cells() && std::ssize(line.fields) == shape.cells())
    grid.cells = line.fields;
  if (std::ssize(grid.cells) != shape.cells()) return wrong_length(line, grid.cells.size(), shape);
  grid.line_of_row.assign(shape.height, line.number);
  return grid;
}

BoardProblem wrong_length(const Line& line, std::size_t marks, Shape shape) {
  Problem cause = problem("%n mark(s); a row has %1, and a board on one line has %2", shape.width,
                          shape.cells(), marks);
  const bool has_empty_cell =
      std::ssize(line.fields) >= shape.width && std::cmp_less(marks, shape.width);
  if (has_empty_cell) cause = problem("%1; an empty cell needs its mark too", cause);
  const bool two_rows = marks / shape.width == 2;
  if (two_rows) cause = problem("%1; put one board below the other, not beside it", cause);
  return at_line(line.number, cause);
}

}  // namespace seabattle::reading
