#include "protocol/bot_lines.h"

#include <algorithm>

#include "base/text.h"
#include "protocol/line_buffer.h"

namespace seabattle::protocol {
namespace {

Phrase expected_row() { return phrase("a row of ten digits, each 0 or 1"); }
Phrase expected_shot() { return phrase("a shot such as \"A 5\": column A-J, a space, row 0-9"); }
Phrase debug_hint() { return phrase("Debug output belongs on standard error."); }

std::string without_spaces(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char c) { return c == ' ' || c == '\t'; });
  return dense;
}

bool is_binary(std::string_view text) {
  return text.find_first_not_of("01") == std::string_view::npos;
}

std::string as_rows(const std::string& digits) {
  std::string rows;
  for (std::size_t start = 0; start < digits.size(); start += kBoardSize) {
    rows += (start == 0 ? "" : "\n") + digits.substr(start, kBoardSize);
  }
  return rows;
}

Problem unexpected(std::string_view line, const Phrase& expected, const Phrase& hint) {
  return problem("it printed %1; expected %2. %3", in_quotes(line), expected, hint);
}

Phrase hint_for_row(std::string_view dense) {
  std::u32string marks = decode_utf8(dense);
  std::erase_if(marks, [](char32_t c) {
    return std::u32string_view(U",;|[]()'\"").find(c) != std::u32string_view::npos;
  });
  const std::set<char32_t> kinds(marks.begin(), marks.end());
  const bool all_digits = marks.find_first_not_of(U"0123456789") == std::u32string::npos;
  const bool looks_like_row = marks.size() == kBoardSize && (kinds.size() <= 2 || all_digits);
  return looks_like_row ? phrase("Print 1 for a ship's cell and 0 for water, and nothing else.")
                        : debug_hint();
}

Phrase hint_for_shot(std::string_view dense) {
  if (dense.size() == 3 && dense.ends_with("10")) return phrase("Rows count from 0.");
  if (dense.size() == kBoardSize && is_binary(dense)) return phrase("A field has only ten rows.");
  const std::u32string characters = decode_utf8(dense);
  if (characters.size() == 2 && characters[0] > 0x7F) {
    return phrase("The column must be a Latin letter.");
  }
  return characters.size() <= 3 ? phrase("That is no cell of the field.") : debug_hint();
}

}  // namespace

Phrase describe(Quirk quirk) {
  switch (quirk) {
    case Quirk::crlf: return phrase("a CRLF line end");
    case Quirk::byte_order_mark: return phrase("a byte order mark");
    case Quirk::blank_line: return phrase("a blank line");
    case Quirk::outer_spaces: return phrase("spaces at the start or end of a line");
    case Quirk::spaced_digits: return phrase("spaces between the field's digits");
    case Quirk::regrouped_rows: return phrase("a field that is not one row to a line");
    case Quirk::lower_case: return phrase("a lower-case column");
    case Quirk::shot_spacing:
      return phrase("a shot without exactly one space between column and row");
    case Quirk::unasked: return phrase("a shot before it was asked for one");
    case Quirk::dotted_field: break;
  }
  return phrase("a field of . and # in place of 0 and 1");
}

std::string fleet_lines(const general::Fleet& fleet) { return as_rows(fleet.digits()) + '\n'; }

std::optional<Result<general::Fleet>> BotReader::read_fleet(std::string_view line) {
  const std::string_view text = tidy(line);
  const std::string digits = as_digits(without_spaces(text));
  if (!is_binary(digits)) return unexpected(line, expected_row(), hint_for_row(digits));

  // Pieces of a row, or several whole rows, are unambiguous. A line across two rows is a mistake.
  const std::size_t in_row = digits_.size() % kBoardSize;
  const bool whole_rows = in_row == 0 && digits.size() % kBoardSize == 0;
  if (digits_.size() + digits.size() > general::Cell::kCount ||
      (!whole_rows && in_row + digits.size() > kBoardSize)) {
    const std::size_t row = digits_.size() / kBoardSize;
    return unexpected(line, expected_row(),
                      in_row == 0
                          ? phrase("Row %1 has %n digit(s).", row, digits.size())
                          : phrase("Row %1, before it, stopped after %n digit(s).", row, in_row));
  }
  if (quirks_.contains(Quirk::dotted_field) && text.find_first_of("01") != std::string_view::npos) {
    return unexpected(line, phrase("a row of . and #, like those before it"), debug_hint());
  }
  if (digits.size() != text.size()) quirks_.insert(Quirk::spaced_digits);
  if (!digits.empty() && digits.size() != kBoardSize) quirks_.insert(Quirk::regrouped_rows);
  if (auto refusal = objection(line, expected_row)) return *refusal;

  digits_ += digits;
  if (digits_.size() < general::Cell::kCount) return std::nullopt;
  Result<general::Fleet> fleet = general::Fleet::from_digits(digits_);
  if (fleet) return fleet;
  return problem("its fleet is illegal: %1. It printed:\n%2", fleet.error(), as_rows(digits_));
}

std::optional<Result<general::Cell>> BotReader::read_shot(std::string_view line) {
  const std::string_view text = tidy(line);
  std::optional<general::Cell> cell;
  if (!text.empty()) {
    const std::string dense = without_spaces(text);
    const bool lower_case = dense[0] >= 'a' && dense[0] <= 'j';
    const char column = lower_case ? static_cast<char>(dense[0] - 'a' + 'A') : dense[0];
    if (dense.size() == 2) cell = general::parse_cell(std::string{column, ' ', dense[1]});
    if (!cell) return unexpected(line, expected_shot(), hint_for_shot(dense));
    if (lower_case) quirks_.insert(Quirk::lower_case);
    if (text.size() != 3 || text[1] != ' ') quirks_.insert(Quirk::shot_spacing);
  }
  if (auto refusal = objection(line, expected_shot)) return *refusal;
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

std::optional<Problem> BotReader::objection(std::string_view line, Phrase (*expected)()) const {
  if (line.size() > LineBuffer::kLongestLine) {
    return unexpected(line, expected(), phrase("The line does not end."));
  }
  if (strict_ && !quirks_.empty()) {
    return unexpected(line, expected(),
                      phrase("A strict referee refuses %1.", describe(*quirks_.begin())));
  }
  if (blank_lines_ > kMostBlankLines) {
    return problem("it printed over %n blank line(s); expected %1.", expected(), kMostBlankLines);
  }
  return std::nullopt;
}

}  // namespace seabattle::protocol
