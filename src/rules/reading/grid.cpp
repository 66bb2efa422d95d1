#include "rules/reading/grid.h"

#include <algorithm>

#include "base/text.h"
#include "rules/reading/rows.h"

namespace seabattle::reading {
namespace {

constexpr int kHalf = kBoardSize / 2;

bool is_whole(const Row& row) { return row.marks.size() == kBoardSize; }
bool has_label(const Row& row) { return !row.label.empty(); }

/// The rows' axis. There is none if no row has a label, or if several ways of counting are mixed.
Result<std::optional<Axis>, BoardProblem> axis_of_rows(std::span<const Row> rows,
                                                       std::span<const Line> lines) {
  Marks labels;
  for (const Row& row : rows) labels.push_back(row.label);
  if (std::ranges::none_of(rows, has_label)) return std::optional<Axis>();
  if (std::optional<Axis> axis = axis_of(labels)) return axis;
  for (int i = 0; i < kBoardSize; ++i) {
    if (labels[i].empty() || names_row(labels[i], i)) continue;
    return at_line(lines[i].number, problem("the row's label %1 is out of order",
                                            in_quotes(encode_utf8(labels[i]))));
  }
  return std::optional<Axis>();
}

Result<Grid, BoardProblem> arranged(const Rows& rows, std::span<const Line> lines,
                                    const Line* heading) {
  if (!rows) return rows.error();
  const auto row_axis = axis_of_rows(*rows, lines);
  if (!row_axis) return row_axis.error();
  Grid grid{.labels = {heading == nullptr ? std::nullopt : heading->axis, *row_axis}};
  const Axis across = grid.labels.columns();
  const Axis down = grid.labels.rows();
  for (int row = 0; row < kBoardSize; ++row) {
    grid.line_of_row[row] = lines[down.flip(row)].number;
    for (int column = 0; column < kBoardSize; ++column) {
      grid.cells.push_back((*rows)[down.flip(row)].marks[across.flip(column)]);
    }
  }
  return grid;
}

/// A label and nine marks must not pass for a row, nor an eleventh mark for a label.
Rows counted_rows(std::span<const Line> lines, bool labels_last) {
  std::vector<Row> rows;
  Marks labels;
  for (const Line& line : lines) {
    rows.push_back(counted_row(line, labels_last));
    labels.push_back(rows.back().label);
  }
  const bool labelled = std::ranges::count_if(rows, has_label) >= kHalf;
  const std::optional<Axis> axis = labelled ? known_axis_of(labels) : std::nullopt;
  for (int i = 0; i < kBoardSize; ++i) {
    const Row& row = rows[i];
    if (axis && !has_label(row) && !lines[i].words.empty()) {
      const Word& first = lines[i].words.front();
      if (lower_case(first.text) == lower_case(axis->labels[axis->flip(i)])) {
        return wrong_length(lines[i], row.marks.size() - first.marks.size());
      }
    }
    if (!is_whole(row)) return wrong_length(lines[i], row.marks.size());
    const bool could_be_mark = has_label(row) && (usual_meaning(row.label) || row.label == U"1");
    if (!labelled && could_be_mark) return wrong_length(lines[i], kBoardSize + 1);
  }
  return rows;
}

Result<Grid, BoardProblem> grid_by_counting(std::span<const Line> lines, const Line* heading) {
  auto grid = arranged(counted_rows(lines, false), lines, heading);
  if (grid) return grid;
  auto labelled_last = arranged(counted_rows(lines, true), lines, heading);
  return labelled_last ? labelled_last : grid;
}

}  // namespace

Result<Grid, BoardProblem> grid_of_rows(std::span<const Line> lines, const Line* heading) {
  if (heading != nullptr && !heading->axis) {
    return at_line(heading->number, problem("the heading is not ten labels in order"));
  }
  // Most rows decide how the board is written, so that a slip in one is named as what it is.
  int full = 0;
  int delimited = 0;
  for (const Line& line : lines) {
    full += marks_of(line.words).size() >= kBoardSize ? 1 : 0;
    delimited += line.fields.size() >= kBoardSize || line.delimiter == U'\t' ? 1 : 0;
  }
  const bool sparse = full < kHalf;
  if (delimited > 0) {
    auto grid = arranged(delimited_rows(lines, heading), lines, heading);
    if (grid || (sparse && delimited >= kHalf)) return grid;
  }
  if (sparse && heading != nullptr) {
    if (const auto rows = aligned_rows(lines, *heading)) return arranged(*rows, lines, heading);
  }
  return grid_by_counting(lines, heading);
}

Result<Grid, BoardProblem> grid_of_line(const Line& line) {
  Grid grid{.cells = marks_of(line.words)};
  if (grid.cells.size() != Cell::kCount && line.fields.size() == Cell::kCount)
    grid.cells = line.fields;
  if (grid.cells.size() != Cell::kCount) return wrong_length(line, grid.cells.size());
  grid.line_of_row.fill(line.number);
  return grid;
}

BoardProblem wrong_length(const Line& line, std::size_t marks) {
  Problem cause = problem("%n mark(s); a row has 10, and a board on one line has 100", marks);
  const bool has_empty_cell = line.fields.size() >= kBoardSize && marks < kBoardSize;
  if (has_empty_cell) cause = problem("%1; an empty cell needs its mark too", cause);
  const bool two_rows = marks / kBoardSize == 2;
  if (two_rows) cause = problem("%1; put one board below the other, not beside it", cause);
  return at_line(line.number, cause);
}

}  // namespace seabattle::reading
