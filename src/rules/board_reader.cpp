#include "rules/board_reader.h"

#include <algorithm>
#include <array>
#include <utility>
#include <vector>

#include "base/text.h"

namespace seabattle {
namespace {

using Kind = BoardReader::Kind;
using Words = std::vector<std::u32string>;

bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

char32_t lower_case(char32_t c) {
  if ((c >= U'A' && c <= U'Z') || (c >= U'А' && c <= U'Я')) return c + 0x20;
  if (c >= U'Ѐ' && c <= U'Џ') return c + 0x50;
  return c == U'Ґ' ? U'ґ' : c;
}

/// Splits at spaces and at whatever people and spreadsheets put between cells.
Words words_of(std::string_view line) {
  Words words(1);
  for (const char32_t c : decode_utf8(line)) {
    const bool box_drawing = c >= 0x2500 && c <= 0x257F;
    if (!box_drawing && !is_among(c, U" \t\u00A0\u2009\u202F\u200B\uFEFF\x1A|,;:)\"")) {
      words.back() += lower_case(c);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::u32string joined(const Words& words) {
  std::u32string all;
  for (const std::u32string& word : words) all += word;
  return all;
}

constexpr std::array<std::u32string_view, 10> kLabelSequences{
    U"abcdefghij", U"abcdefghik", U"абвгдежзик", U"абвгдежзий", U"абвгдеёжзи",
    U"абвгдеєжзи", U"абвгґдеєжз", U"абвгдежзиі", U"республика", U"республіка"};

/// Ten different letters, in any alphabet.
bool is_lettered_heading(std::u32string text) {
  std::ranges::sort(text);
  return text.size() == kBoardSize && std::ranges::adjacent_find(text) == text.end() &&
         std::ranges::all_of(
             text, [](char32_t c) { return (c >= U'a' && c <= U'z') || (c >= U'а' && c <= U'ґ'); });
}

/// A heading of column labels, or a rule between rows. Ten dashes apart are meant as a row.
bool is_decoration(const Words& words) {
  const std::u32string text = joined(words);
  const bool ruled = std::ranges::all_of(text, [](char32_t c) { return is_among(c, U"+-=_`"); });
  const bool dashed_row = words.size() == kBoardSize && text.size() == kBoardSize;
  return is_lettered_heading(text) || text == U"0123456789" || text == U"12345678910" ||
         (ruled && !dashed_row);
}

/// Whether `word` names that row, counting from 0, from 1 or by letter.
bool is_row_label(std::u32string_view word, int row) {
  if (word.size() > 1 && word.ends_with(U'.')) word.remove_suffix(1);
  if (word.size() == 2 && word.starts_with(U'0')) word.remove_prefix(1);
  const std::string text = encode_utf8(word);
  return text == std::to_string(row) || text == std::to_string(row + 1) ||
         std::ranges::any_of(kLabelSequences, [&](std::u32string_view letters) {
           return word == letters.substr(row, 1);
         });
}

/// The usual spelling of a typed character; empty if it is no mark.
std::string_view marks_for(char32_t c, Kind kind) {
  if (kind == Kind::fleet) {
    if (c == U'0') return "0";
    return c == U'1' ? "1" : "";
  }
  if (c == U'.') return ".";
  if (c == U'…') return "...";  // Editors and phones make this of three dots.
  if (is_among(c, U"oо")) return "o";
  if (is_among(c, U"xх×")) return "x";
  return c == U'#' ? "#" : "";
}

Result<std::string> to_marks(std::u32string_view text, Kind kind) {
  std::string marks;
  for (const char32_t c : text) {
    const std::string_view spelling = marks_for(c, kind);
    if (c == kReplacementCharacter) return Problem{"the text is not UTF-8; save it as UTF-8"};
    if (spelling.empty()) {
      return Problem{in_quotes(encode_utf8({&c, 1})) + " is not a mark; " +
                     (kind == Kind::fleet ? "a fleet has 1 for a ship and 0 for water"
                                          : "use . unknown, o miss, x hit, # sunk")};
    }
    marks += spelling;
  }
  return marks;
}

bool is_row(const Result<std::string>& marks) { return marks && marks->size() == kBoardSize; }

/// The marks of a line that should be row number `row`, or a whole board.
Result<std::string> read_row(Words words, int row, Kind kind) {
  // A fleet's labels are digits like its marks, so labels come off only while the row is not whole.
  const auto marks = [&] { return to_marks(joined(words), kind); };
  if (auto plain = marks(); plain && plain->size() == Cell::kCount) return plain;
  if (!is_row(marks()) && words.size() > 1 && is_row_label(words.front(), row)) {
    const std::u32string label = words.front();
    words.erase(words.begin());
    if (!is_row(marks()) && words.back() == label) words.pop_back();
  } else if (!is_row(marks()) && kind == Kind::position) {
    std::u32string& first = words.front();
    const std::size_t digits = std::min(first.find_first_not_of(U"0123456789"), first.size());
    if (digits > 0 && is_row_label(first.substr(0, digits), row)) first.erase(0, digits);
    if (words.size() > 1 && is_row_label(words.back(), row)) words.pop_back();
  }
  Result<std::string> found = marks();
  if (!found || is_row(found)) return found;
  return Problem{counted(std::ssize(*found), "mark") +
                 "; a row has 10, and a board on one line has 100"};
}

/// An empty cell is not read as water, or a spreadsheet's empty row would pass for ten.
std::string hint_for(const std::string& faulty_line) {
  const bool has_empty_cell = std::ranges::any_of(
      std::array{",,", ";;", "\t\t"},
      [&](const char* gap) { return faulty_line.find(gap) != std::string::npos; });
  return has_empty_cell ? "; an empty cell needs its mark too" : "";
}

Problem at_line(long long number, const std::string& text) {
  return {"line " + std::to_string(number) + ": " + text};
}

/// Whether a faulty line looks like an attempt at one row, and not a title or a whole board.
bool resembles_row(const Words& words, Kind kind) {
  const std::u32string text = joined(words);
  const auto marks =
      std::ranges::count_if(text, [kind](char32_t c) { return !marks_for(c, kind).empty(); });
  const bool row_sized = text.size() > kBoardSize / 2 && text.size() < Cell::kCount / 2;
  return row_sized && (marks * 2 >= std::ssize(text) || words.size() >= kBoardSize);
}

/// The rows of one board, as they are read.
class Rows {
 public:
  int count() const { return count_; }
  void note_gap() { after_gap_ = true; }

  /// A gap ends a short board, unless its rows all stand apart. Otherwise one forgotten row would
  /// silently join two boards.
  bool ended_by_gap() const { return count_ > 1 && after_gap_ && !spaced_; }

  void add(const Result<std::string>& marks) {
    if (++count_ == 2) spaced_ = after_gap_;
    after_gap_ = false;
    if (marks) marks_ += *marks;
    if (!marks && !problem_) problem_ = marks.error();
  }

  Result<std::string> board(long long first_line) const {
    if (problem_) return *problem_;
    if (count_ == kBoardSize) return marks_;
    return at_line(first_line,
                   "the board that starts here has " + counted(count_, "row") + "; it needs 10");
  }

 private:
  std::string marks_;
  std::optional<Problem> problem_;
  int count_ = 0;
  bool after_gap_ = false;
  bool spaced_ = false;
};

}  // namespace

std::optional<Result<Position>> BoardReader::next_position() {
  const auto marks = next_marks(Kind::position);
  if (!marks) return std::nullopt;
  if (!*marks) return marks->error();
  return Position::from_marks(**marks);
}

std::optional<Result<Fleet>> BoardReader::next_fleet() {
  const auto marks = next_marks(Kind::fleet);
  if (!marks) return std::nullopt;
  if (!*marks) return marks->error();
  Result<Fleet> fleet = Fleet::from_digits(**marks);
  if (!fleet) return at_line(first_line_, fleet.error().text);
  return fleet;
}

std::optional<LineReader::Line> BoardReader::next_line() {
  if (read_ahead_.empty()) return abandoned_ ? std::nullopt : lines_.next();
  LineReader::Line line = std::move(read_ahead_.front());
  read_ahead_.pop_front();
  return line;
}

// A board typed with a row too many must not be answered as its first ten. This looks only at input
// that is there already, so that someone who types board after board is never kept waiting.
std::optional<Problem> BoardReader::check_rows_that_follow(Kind kind) {
  constexpr int kFarthest = 1000;
  if (!read_ahead_.empty()) return std::nullopt;  // They were checked with an earlier board.
  int rows = 0;
  while (rows % kBoardSize != 0 || (rows < kFarthest && lines_.has_more_ready())) {
    std::optional<LineReader::Line> line = lines_.next();
    if (!line) break;
    const Words words = words_of(line->text);
    read_ahead_.push_back(std::move(*line));
    if (is_decoration(words) || !resembles_row(words, kind)) break;
    ++rows;
  }
  if (rows % kBoardSize == 0) return std::nullopt;
  read_ahead_.erase(read_ahead_.begin(), read_ahead_.begin() + rows);
  return at_line(first_line_, counted(kBoardSize + rows, "row") + " start here; a board has 10");
}

std::optional<Result<std::string>> BoardReader::next_marks(Kind kind) {
  Rows rows;
  while (rows.count() < kBoardSize) {
    std::optional<LineReader::Line> line = next_line();
    if (!line) break;
    abandoned_ = line->too_long;
    if (abandoned_) {
      return at_line(line->number, "longer than " + std::to_string(kLongestLine) +
                                       " bytes, so this is no file of boards");
    }
    const Words words = words_of(line->text);
    if (is_decoration(words)) {
      rows.note_gap();
      continue;
    }
    Result<std::string> marks = read_row(words, rows.count(), kind);
    if (!marks) marks = at_line(line->number, marks.error().text + hint_for(line->text));
    const bool whole_board = marks && marks->size() == Cell::kCount;
    if (rows.count() == 0) {
      first_line_ = line->number;
      if (whole_board || (!marks && !resembles_row(words, kind))) return marks;
    } else if (whole_board || rows.ended_by_gap()) {
      read_ahead_.push_front(std::move(*line));
      break;
    }
    rows.add(marks);
  }
  if (rows.count() == 0) return std::nullopt;
  if (auto problem = rows.count() == kBoardSize ? check_rows_that_follow(kind) : std::nullopt) {
    return *problem;
  }
  return rows.board(first_line_);
}

}  // namespace seabattle
