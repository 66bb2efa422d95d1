#pragma once

// What part a line plays in a file of boards, as far as the line alone can show.

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

#include "rules/reading/labels.h"
#include "rules/reading/typed_line.h"

namespace seabattle::reading {

enum class Role : std::uint8_t {
  gap,          ///< A blank or ruled line.
  filler,       ///< Dashes or empty cells: a row if the board uses that mark, or else a gap.
  heading,      ///< The labels of the columns.
  row,          ///< Or an attempt at one.
  fragment,     ///< A few marks: a sparse row within a board, or else text.
  whole_board,  ///< Or an attempt at one.
  text,         ///< A title, a comment or a legend.
};

struct Line : TypedLine {
  Role role = Role::gap;

  std::optional<Axis> axis;    ///< Of a heading, unless its labels are out of order.
  std::size_t first_word = 0;  ///< Of that axis. A corner's text may come before it.

  std::vector<std::pair<Mark, Meaning>> legend;  ///< Of text such as "* = miss, x = hit".

  /// The mark that a filler repeats.
  Mark filling() const { return words.empty() ? Mark() : words.front().marks.front(); }
};

Line classify(TypedLine typed, const MarkKey& key, Shape shape);

}  // namespace seabattle::reading
