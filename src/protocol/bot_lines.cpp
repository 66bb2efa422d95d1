#include "protocol/bot_lines.h"

#include <algorithm>

#include "base/split.h"
#include "base/text.h"
#include "protocol/hints.h"
#include "protocol/line_buffer.h"

namespace seabattle::protocol {
namespace {

std::string without_spaces(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char c) { return c == ' ' || c == '\t'; });
  return dense;
}

bool is_ship_letter(char mark, const RuleSet& rules) {
  return !rules.is_classic() && mark >= 'a' && mark < ship_letter(rules.ship_count());
}

bool are_marks(std::string_view text, const RuleSet& rules) {
  return std::ranges::all_of(text, [&rules](char mark) {
    return mark == '0' || (mark == '1' && !rules.needs_letters()) || is_ship_letter(mark, rules);
  });
}

std::string as_rows(const std::string& marks, const RuleSet& rules) {
  std::string rows;
  for (std::size_t start = 0; start < marks.size(); start += rules.width()) {
    rows += (start == 0 ? "" : "\n") + marks.substr(start, rules.width());
  }
  return rows;
}

Problem unexpected(std::string_view line, const Phrase& expected, const Phrase& hint) {
  return problem("it printed %1; expected %2. %3", in_quotes(line), expected, hint);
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
    case Quirk::dotted_water: return phrase("a field with . in place of 0");
    case Quirk::capital_ships: return phrase("capital letters for ships");
    case Quirk::dotted_field: break;
  }
  return phrase("a field of . and # in place of 0 and 1");
}

std::string fleet_lines(const general::Fleet& fleet) {
  return as_rows(fleet.marks(), fleet.rules()) + '\n';
}

std::optional<Result<general::Fleet>> BotReader::read_fleet(std::string_view line) {
  const std::string_view text = tidy(line);
  const std::string marks = in_exact_marks(without_spaces(text));
  if (!are_marks(marks, rules_)) {
    return unexpected(line, expected_row(rules_), hint_for_row(marks, rules_));
  }
  if (auto refusal = misfit_in_rows(line, marks.size())) return *refusal;
  if (quirks_.contains(Quirk::dotted_field) && text.find_first_of("01") != std::string_view::npos) {
    return unexpected(line, phrase("a row of . and #, like those before it"), debug_hint());
  }
  if (marks.size() != text.size()) quirks_.insert(Quirk::spaced_digits);
  if (!marks.empty() && std::ssize(marks) != rules_.width()) quirks_.insert(Quirk::regrouped_rows);
  if (auto refusal = objection(line, expected_row)) return *refusal;

  marks_ += marks;
  if (marks_read() < rules_.cell_count()) return std::nullopt;
  Result<general::Fleet> fleet = general::Fleet::from_marks(rules_, marks_);
  if (fleet) return fleet;
  return problem("its fleet is illegal: %1. It printed:\n%2", fleet.error(),
                 as_rows(marks_, rules_));
}

std::optional<Result<general::Cell>> BotReader::read_shot(std::string_view line) {
  const std::string_view text = tidy(line);
  std::optional<general::Cell> cell;
  if (!text.empty()) {
    const bool small_letter = text[0] >= 'a' && text[0] <= 'z';
    const char column = small_letter ? static_cast<char>(text[0] - 'a' + 'A') : text[0];
    const std::string_view row =
        text.substr(std::min(text.find_first_not_of(" \t", 1), text.size()));
    cell = general::parse_cell(std::string{column, ' '}.append(row));
    if (!cell || !rules_.has(*cell)) {
      return unexpected(line, expected_shot(rules_), hint_for_shot(without_spaces(text), rules_));
    }
    if (small_letter) quirks_.insert(Quirk::lower_case);
    if (text.size() != row.size() + 2 || text[1] != ' ') quirks_.insert(Quirk::shot_spacing);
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

/// Only whole rows, and dots only in a field that began so: a few are more likely debug output.
std::string BotReader::in_exact_marks(std::string marks) {
  if (marks.empty() || marks.size() % rules_.width() != 0) return marks;
  const auto began_with = [this](Quirk quirk) { return marks_.empty() || quirks_.contains(quirk); };
  if (!rules_.needs_letters() && began_with(Quirk::dotted_field) &&
      marks.find_first_not_of(".#") == std::string::npos) {
    quirks_.insert(Quirk::dotted_field);
    for (char& mark : marks) mark = mark == '#' ? '1' : '0';
    return marks;
  }

  const std::string small = lower_case(marks);
  std::string exact = small;
  if (rules_.needs_letters() && began_with(Quirk::dotted_water)) {
    std::ranges::replace(exact, '.', '0');
  }
  if (!are_marks(exact, rules_)) return marks;
  if (small != marks) quirks_.insert(Quirk::capital_ships);
  if (exact != small) quirks_.insert(Quirk::dotted_water);
  return exact;
}

/// Pieces of a row, or several whole rows, are unambiguous. A line across two rows is a mistake.
std::optional<Problem> BotReader::misfit_in_rows(std::string_view line, std::size_t marks) const {
  const std::size_t width = rules_.width();
  const std::size_t in_row = marks_.size() % width;
  const bool whole_rows = in_row == 0 && marks % width == 0;
  const bool in_field = marks_.size() + marks <= width * rules_.height();
  if (in_field && (whole_rows || in_row + marks <= width)) return std::nullopt;
  return unexpected(line, expected_row(rules_), hint_for_length(marks_.size(), marks, rules_));
}

std::optional<Problem> BotReader::objection(std::string_view line,
                                            Phrase (*expected)(const RuleSet&)) const {
  if (line.size() > LineBuffer::kLongestLine) {
    return unexpected(line, expected(rules_), phrase("The line does not end."));
  }
  if (strict_ && !quirks_.empty()) {
    return unexpected(line, expected(rules_),
                      phrase("A strict referee refuses %1.", describe(*quirks_.begin())));
  }
  if (blank_lines_ > kMostBlankLines) {
    return problem("it printed over %n blank line(s); expected %1.", expected(rules_),
                   kMostBlankLines);
  }
  return std::nullopt;
}

}  // namespace seabattle::protocol
