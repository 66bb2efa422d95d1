#pragma once

// The letters and numbers along a board's edges.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rules/reading/marks.h"
#include "rules/reading/shape.h"

namespace seabattle::reading {

/// The labels of the columns or of the rows.
struct Axis {
  Marks labels;           ///< In rising order, however they were typed.
  bool reversed = false;  ///< They were typed from the last to the first.

  int size() const { return static_cast<int>(labels.size()); }

  /// Turns a place on the sheet into an index of `labels`, and back.
  int flip(int index) const { return reversed ? size() - 1 - index : index; }
  bool is_numbered() const { return is_digit(labels.front().front()); }

  friend bool operator==(const Axis&, const Axis&) = default;
};

/// One letter, or a number of one or two digits, perhaps with a full stop.
bool is_label(std::u32string_view word);

/// The axis that the labels make, if they are in order. An empty one is a row without its label.
std::optional<Axis> axis_of(std::span<const Mark> labels);

/// The same, but only for numbers and the alphabets that we know.
std::optional<Axis> known_axis_of(std::span<const Mark> labels);

Axis lettered(std::u32string_view letters);
Axis latin_letters(int count);
Axis numbered(int first, int count);

/// Every way that we know to label so many columns or rows, the commonest first.
std::vector<Axis> usual_axes(int count);

/// The same for labels that look the same: people switch keyboard layouts in mid-line.
Mark look_of(std::u32string_view label);

/// Whether `label` names that row, counting from 0, from 1 or by letter.
bool names_row(std::u32string_view label, int row, int rows);

/// How one board's author names its cells. Without labels, they are as in the bot protocol.
struct BoardLabels {
  std::optional<Axis> typed_columns;
  std::optional<Axis> typed_rows;
  Shape shape;

  Axis columns() const;
  Axis rows() const;

  /// Whether a letter and a number name a cell, and not two of a kind.
  bool has_short_names() const { return columns().is_numbered() != rows().is_numbered(); }

  /// "В8", "C 7" or "column 3, row 8".
  std::string name(general::Cell cell) const;
};

/// Columns from A, and rows from `first_row`.
BoardLabels plain_labels(const RuleSet& rules, int first_row);

}  // namespace seabattle::reading
