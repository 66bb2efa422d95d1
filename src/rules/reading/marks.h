#pragma once

// What people write in a cell, and what they usually mean by it.

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"

namespace seabattle::reading {

/// A character or a word. It is empty for an empty cell.
using Mark = std::u32string;
using Marks = std::vector<Mark>;

enum class Meaning : std::uint8_t { unknown, miss, hit, sunk };

/// Our own marks, in the order of `Meaning`.
inline constexpr std::string_view kStandardMarks = ".ox#";

/// Marks whose meaning somebody has stated, in an option or in a legend beside the board.
class MarkKey {
 public:
  /// Reads the marks for unknown, miss, hit and sunk: "~OX#", "0 1 2 3" or ",.,x,#".
  static Result<MarkKey> parse(std::string_view text);

  bool empty() const { return entries_.empty(); }
  void set(const Mark& mark, Meaning meaning);

  /// Letter case and alphabet matter only where they tell two of its marks apart.
  std::optional<Meaning> find(std::u32string_view mark) const;

 private:
  struct Entry {
    Mark mark;
    Meaning meaning;
  };
  std::vector<Entry> entries_;
};

std::optional<Meaning> usual_meaning(std::u32string_view mark);

/// For "miss", "Hit", "убит" and the like.
std::optional<Meaning> meaning_of_word(std::u32string_view word);

bool is_among(char32_t c, std::u32string_view set);
bool is_letter(char32_t c);
bool is_digit(char32_t c);
Mark lower_case(std::u32string_view text);

/// With a Latin letter for whatever looks like o or x.
Mark without_lookalikes(std::u32string_view mark);

/// Without what changes no character's identity: emoji's selectors, and full width.
std::u32string plain_characters(std::string_view text);

}  // namespace seabattle::reading
