#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/line_reader.h"
#include "rules/reading/marks.h"
#include "rules/reading/shape.h"

namespace seabattle::reading {

/// What stands between two separators.
struct Word {
  std::u32string text;
  Marks marks;         ///< One for each character, unless the whole word is one mark.
  std::size_t at = 0;  ///< The index of its first character in the line.
};

/// A line cut up in both of the ways that a row may be meant.
struct TypedLine {
  long long number = 0;
  bool too_long = false;
  std::u32string characters;

  /// As typed by hand: any separators stand between marks, and a cell is never empty.
  std::vector<Word> words;

  /// As a table has it: one delimiter stands between cells, and they may be empty.
  Marks fields;
  char32_t delimiter = 0;  ///< 0 if there is none, and so at most one field.

  bool is_utf8() const;
};

/// A character in `key` is a mark, even if it is usually a separator.
TypedLine split_line(const LineReader::Line& line, const MarkKey& key, Shape shape);

Marks marks_of(std::span<const Word> words);

/// Whether the character is part of a drawn frame, other than an upright.
bool is_box_rule(char32_t c);

}  // namespace seabattle::reading
