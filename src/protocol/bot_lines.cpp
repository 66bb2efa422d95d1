#include "protocol/bot_lines.h"

#include <algorithm>

#include "base/text.h"
#include "protocol/line_buffer.h"

namespace seabattle::protocol {
namespace {

constexpr std::string_view kExpectedRow = "a row of ten digits, each 0 or 1";
constexpr std::string_view kExpectedShot = "a shot such as \"A 5\": column A-J, a space, row 0-9";
constexpr std::string_view kDebugHint = "Debug output belongs on standard error.";

std::string without_spaces(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char c) { return c == ' ' || c == '\t'; });
  return dense;
}

bool is_binary(std::string_view text) {
  return text.find_first_not_of("01") == std::string_view::npos;
}

Problem unexpected(std::string_view line, std::string_view expected, std::string_view hint) {
  return {"it printed " + in_quotes(line) + "; expected " + std::string(expected) + ". " +
          std::string(hint)};
}

std::string_view hint_for_row(std::string_view dense) {
  std::u32string marks = decode_utf8(dense);
  std::erase_if(marks, [](char32_t c) {
    return std::u32string_view(U",;|[]()'\"").find(c) != std::u32string_view::npos;
  });
  const std::set<char32_t> kinds(marks.begin(), marks.end());
  const bool all_digits = marks.find_first_not_of(U"0123456789") == std::u32string::npos;
  const bool looks_like_row = marks.size() == kBoardSize && (kinds.size() <= 2 || all_digits);
  return looks_like_row ? "Print 1 for a ship's cell and 0 for water, and nothing else."
                        : kDebugHint;
}

std::string_view hint_for_shot(std::string_view dense) {
  if (dense.size() == 3 && dense.ends_with("10")) return "Rows count from 0.";
  if (dense.size() == kBoardSize && is_binary(dense)) return "A field has only ten rows.";
  const std::u32string characters = decode_utf8(dense);
  if (characters.size() == 2 && characters[0] > 0x7F) return "The column must be a Latin letter.";
  return characters.size() <= 3 ? "That is no cell of the field." : kDebugHint;
}

}  // namespace

std::string fleet_lines(const Fleet& fleet) {
  const std::string digits = fleet.digits();
  std::string lines;
  for (std::size_t start = 0; start < digits.size(); start += kBoardSize) {
    lines += digits.substr(start, kBoardSize) + '\n';
  }
  return lines;
}

std::optional<Result<Fleet>> BotReader::read_fleet(std::string_view line) {
  const std::string_view text = tidy(line);
  const std::string digits = as_digits(without_spaces(text));
  if (!is_binary(digits)) return unexpected(line, kExpectedRow, hint_for_row(digits));

  // Pieces of a row, or several whole rows, are unambiguous. A line across two rows is a mistake.
  const std::size_t in_row = digits_.size() % kBoardSize;
  const bool whole_rows = in_row == 0 && digits.size() % kBoardSize == 0;
  if (digits_.size() + digits.size() > Cell::kCount ||
      (!whole_rows && in_row + digits.size() > kBoardSize)) {
    const std::string row = "Row " + std::to_string(digits_.size() / kBoardSize);
    return unexpected(line, kExpectedRow,
                      in_row == 0 ? row + " has " + counted(std::ssize(digits), "digit") + "."
                                  : row + ", before it, stopped after " +
                                        counted(static_cast<int>(in_row), "digit") + ".");
  }
  if (quirks_.contains(Quirk::dotted_field) && text.find_first_of("01") != std::string_view::npos) {
    return unexpected(line, "a row of . and #, like those before it", kDebugHint);
  }
  if (digits.size() != text.size()) quirks_.insert(Quirk::spaced_digits);
  if (!digits.empty() && digits.size() != kBoardSize) quirks_.insert(Quirk::regrouped_rows);
  if (auto problem = objection(line, kExpectedRow)) return *problem;

  digits_ += digits;
  if (digits_.size() < Cell::kCount) return std::nullopt;
  Result<Fleet> fleet = Fleet::from_digits(digits_);
  if (fleet) return fleet;
  std::string text_shown = "its fleet is illegal: " + fleet.error().text + ". It printed:";
  for (std::size_t start = 0; start < digits_.size(); start += kBoardSize) {
    text_shown += "\n" + digits_.substr(start, kBoardSize);
  }
  return Problem{text_shown};
}

std::optional<Result<Cell>> BotReader::read_shot(std::string_view line) {
  const std::string_view text = tidy(line);
  std::optional<Cell> cell;
  if (!text.empty()) {
    const std::string dense = without_spaces(text);
    const bool lower_case = dense[0] >= 'a' && dense[0] <= 'j';
    const char column = lower_case ? static_cast<char>(dense[0] - 'a' + 'A') : dense[0];
    if (dense.size() == 2) cell = parse_cell(std::string{column, ' ', dense[1]});
    if (!cell) return unexpected(line, kExpectedShot, hint_for_shot(dense));
    if (lower_case) quirks_.insert(Quirk::lower_case);
    if (text.size() != 3 || text[1] != ' ') quirks_.insert(Quirk::shot_spacing);
  }
  if (auto problem = objection(line, kExpectedShot)) return *problem;
  if (!cell) return std::nullopt;
  return *cell;
}

std::string_view BotReader::tidy(std::string_view line) {
  if (line.starts_with(kByteOrderMark)) {
    quirks_.insert(Quirk::byte_order_mark);
    line.remove_prefix(kByteOrderMark.size());
  }
  if (line.ends_with('\r')) {
    quirks_.insert(Quirk::crlf);
    line.remove_suffix(1);
  }
  const std::string_view text = trimmed(line);
  blank_lines_ = text.empty() ? blank_lines_ + 1 : 0;
  if (text.empty()) {
    quirks_.insert(Quirk::blank_line);
  } else if (text.size() != line.size()) {
    quirks_.insert(Quirk::outer_spaces);
  }
  return text;
}

/// Only whole rows, and only in a field that began so: a few dots are more likely debug output.
std::string BotReader::as_digits(std::string marks) {
  const bool dotted_rows = !marks.empty() && marks.size() % kBoardSize == 0 &&
                           marks.find_first_not_of(".#") == std::string::npos;
  const bool began_so = digits_.empty() || quirks_.contains(Quirk::dotted_field);
  if (!dotted_rows || !began_so) return marks;
  quirks_.insert(Quirk::dotted_field);
  for (char& mark : marks) mark = mark == '#' ? '1' : '0';
  return marks;
}

std::optional<Problem> BotReader::objection(std::string_view line,
                                            std::string_view expected) const {
  if (line.size() > LineBuffer::kLongestLine) {
    return unexpected(line, expected, "The line does not end.");
  }
  if (strict_ && !quirks_.empty()) {
    return unexpected(
        line, expected,
        "A strict referee refuses " + std::string(kQuirkDescriptions[*quirks_.begin()]) + ".");
  }
  if (blank_lines_ > kMostBlankLines) {
    return Problem{"it printed over " + counted(kMostBlankLines, "blank line") + "; expected " +
                   std::string(expected) + "."};
  }
  return std::nullopt;
}

}  // namespace seabattle::protocol
