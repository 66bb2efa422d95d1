#include "rules/reading/board_scanner.h"

#include <algorithm>

#include "base/text.h"
#include "rules/board_reader.h"
#include "rules/reading/other_size.h"
#include "rules/reading/row_run.h"
#include "rules/reading/shot_list.h"

namespace seabattle::reading {
namespace {

constexpr std::size_t kLongestTitle = 30;  // In lines.
constexpr std::size_t kFarthestLook = 8;   // In lines below a board.
// The tallest board, with a rule under each row, labels and a title.
constexpr std::size_t kLongestParagraph = 40;
// One more than there can be shots, so that a list that never ends is refused.
constexpr std::size_t kLongestList = general::Cell::kCount + 1;

BoardProblem not_utf8(const Line& line) {
  BoardProblem refusal = at_line(line.number, problem("the text is not UTF-8; save it as UTF-8"));
  refusal.advice = phrase("In Excel or Notepad, choose Save As, and then CSV UTF-8 or UTF-8.");
  return refusal;
}

BoardProblem stray_text(const Line& line, Shape shape) {
  if (!line.is_utf8()) return not_utf8(line);
  const Marks marks = marks_of(line.words);
  if (std::ranges::all_of(marks,
                          [](const Mark& mark) { return usual_meaning(mark).has_value(); })) {
    return wrong_length(line, marks.size(), shape);
  }
  return at_line(line.number,
                 problem("%1 is no row of a board", in_quotes(encode_utf8(line.characters), 30)));
}

/// "# my game", "Enemy:" or "Game 2", and not just any words.
bool looks_like_title(const Line& line) {
  return !line.legend.empty() || is_among(line.words.front().text.front(), U"#/") ||
         is_among(U':', line.characters) || std::ranges::any_of(line.characters, is_digit);
}

bool is_blank(const Line& line) { return line.characters.find_first_not_of(U" \t") == Mark::npos; }

LineReader::Line as_text(const Line& line) { return {encode_utf8(line.characters), line.number}; }

}  // namespace

BoardScanner::BoardScanner(std::istream& input, MarkKey given, const RuleSet& rules)
    : lines_(input, BoardReader::kLongestLine), rules_(rules), given_(std::move(given)) {}

BoardScanner::BoardScanner(std::string_view text, const RuleSet& rules)
    : lines_(text, BoardReader::kLongestLine), rules_(rules) {}

std::optional<Result<TypedPosition, BoardProblem>> BoardScanner::next_position() {
  takes_lists_ = !as_released_;
  const std::optional<Found> found = next_found();
  if (!found) return std::nullopt;
  if (!*found) return found->error();
  if (const auto* const lines = std::get_if<ShotLines>(&**found)) {
    return position_in_list(*lines, rules_, first_row_);
  }
  return position_in(std::get<Grid>(**found), given_, legend_, rules_);
}

std::optional<Result<general::Fleet, BoardProblem>> BoardScanner::next_fleet() {
  shape_.ship_letters = as_released_ ? 0 : rules_.ship_count();
  const std::optional<Found> found = next_found();
  if (!found) return std::nullopt;
  if (!*found) return found->error();
  return fleet_in(std::get<Grid>(**found), rules_);
}

std::optional<BoardScanner::Found> BoardScanner::next_found() {
  while (found_.empty() && !finished_) {
    read_some();
    if (found_.empty()) continue;
    if (!found_.back()) refuse_if_other_size();
    paragraph_.clear();
  }
  if (found_.empty()) return std::nullopt;
  Found found = std::move(found_.front());
  found_.pop_front();
  return found;
}

const Line* BoardScanner::peek(std::size_t index) {
  while (read_ahead_.size() <= index) {
    // The rest of an overlong line may never end.
    if (!read_ahead_.empty() && read_ahead_.back().too_long) return nullptr;
    const std::optional<LineReader::Line> line = lines_.next();
    if (!line) return nullptr;
    read_ahead_.push_back(classify(split_line(*line, given_, shape_), given_, shape_));
  }
  return &read_ahead_[index];
}

const Line* BoardScanner::peek_if_ready(std::size_t index) {
  return index < read_ahead_.size() || lines_.has_more_ready() ? peek(index) : nullptr;
}

Line BoardScanner::take() {
  Line line = std::move(read_ahead_.front());
  read_ahead_.pop_front();
  const bool blank = is_blank(line);
  if (!blank && after_blank_) paragraph_.clear();
  if (!blank && !as_released_ && paragraph_.size() < kLongestParagraph)
    paragraph_.push_back(as_text(line));
  after_blank_ = blank;
  return line;
}

void BoardScanner::read_some() {
  const Line* const line = peek(0);
  if (line == nullptr) return finish();
  if (line->too_long) {
    found_.emplace_back(at_line(
        line->number,
        problem("longer than %1 bytes, so this is no file of boards", BoardReader::kLongestLine)));
    finished_ = true;
    return;
  }
  if (starts_list()) return read_list();
  switch (line->role) {
    case Role::gap: take(); break;
    case Role::heading: heading_ = take(); break;
    case Role::whole_board: read_whole_board(); break;
    case Role::row:
    case Role::filler: read_rows(); break;
    case Role::fragment:
      if (heading_ && is_label(line->words.front().text)) return read_rows();
      [[fallthrough]];
    case Role::text: read_note(); break;
  }
}

bool BoardScanner::starts_list() {
  const Line& first = read_ahead_.front();
  // Under a heading, "A 0 x" is a row with empty cells.
  if (!takes_lists_ || heading_) return false;
  if (is_shot(first, shape_)) return true;
  // A first shot with a slip in it must not pass for the list's title.
  if (!is_nearly_shot(first, shape_)) return false;
  for (std::size_t i = 1; i < kFarthestLook; ++i) {
    const Line* const next = peek(i);
    if (next == nullptr || is_shot(*next, shape_)) break;
    if (next->role != Role::gap && !is_nearly_shot(*next, shape_)) return false;
  }
  return true;
}

void BoardScanner::read_list() {
  ShotLines shots;
  while (const Line* const line = peek(0)) {
    if (line->too_long || ends_list(*line)) break;
    const Line taken = take();
    if (!is_aside_in_list(taken) && shots.size() < kLongestList) shots.push_back(taken);
  }
  paragraph_.clear();
  const Line* const next = peek(0);
  const bool cut_short = next != nullptr && next->too_long;
  if (!cut_short && !refuse_if_not_utf8(shots))
    found_.emplace_back(std::variant<Grid, ShotLines>(std::move(shots)));
  forget_notes();
}

void BoardScanner::read_note() {
  Line line = take();
  // In a list of boards on one line each, a line that is skipped would shift all later answers.
  if (line.number == last_whole_board_ + 1 && !looks_like_title(line)) {
    found_.emplace_back(stray_text(line, shape_));
    return;
  }
  for (const auto& [mark, meaning] : line.legend) legend_.set(mark, meaning);
  notes_.push_back(std::move(line));
  // The rows of a small board are too short to pass for rows.
  const auto fragments = std::ranges::count(notes_, Role::fragment, &Line::role);
  const bool may_be_board = notes_.back().role == Role::fragment &&
                            fragments >= RuleSet::kSmallestSide &&
                            paragraph_.size() >= RuleSet::kSmallestSide;
  if ((may_be_board && refuse_if_other_size()) || notes_.size() <= kLongestTitle) return;
  found_.emplace_back(stray_text(notes_.front(), shape_));
  notes_.pop_front();
}

void BoardScanner::read_whole_board() {
  const Line line = take();
  last_whole_board_ = line.number;
  read_legend_below();
  if (!refuse_if_not_utf8({&line, 1})) add_grid(grid_of_line(line, shape_));
  forget_notes();
}

void BoardScanner::read_rows() {
  RowRun run(shape_);
  std::vector<Line> foreign;
  const Line first = read_ahead_.front();
  long long last_row = 0;
  while (const Line* const line = run.is_complete() ? peek_if_ready(0) : peek(0)) {
    if (line->too_long) break;
    if (run.skips(*line)) {
      take();
      continue;
    }
    if (!run.takes(*line)) break;
    if (!line->is_utf8() && foreign.empty()) foreign.push_back(*line);
    last_row = line->number;
    run.add(take());
  }
  const auto rows = std::move(run).rows();
  // Empty rows alone are a spreadsheet's padding, unless they are all that it has.
  const bool padding =
      rows && std::ranges::all_of(*rows, [](const Line& row) { return row.words.empty(); });
  if (padding && (rows->empty() || (!heading_ && (any_board_ || peek_if_ready(0) != nullptr))))
    return;

  read_heading_below(last_row);
  read_legend_below();
  if (refuse_if_not_utf8(foreign)) return forget_notes();
  if (rows) {
    read_boards_in(*rows);
  } else {
    // A lone line of the wrong length was more likely meant as a whole board.
    const std::size_t marks = marks_of(first.words).size();
    const bool lone = last_row == first.number && marks > shape_.width + 2U;
    found_.emplace_back(lone ? wrong_length(first, marks, shape_) : rows.error());
  }
  forget_notes();
}

void BoardScanner::add_grid(const Result<Grid, BoardProblem>& grid) {
  found_.push_back(grid ? Found(*grid) : grid.error());
}

void BoardScanner::read_boards_in(std::span<const Line> rows) {
  const Line* const heading = heading_ ? &*heading_ : nullptr;
  for (std::size_t start = 0; start < rows.size(); start += shape_.height) {
    add_grid(grid_of_rows(rows.subspan(start, shape_.height), heading, shape_));
  }
}

// Letters may stand below a board, as in chess. They are the next board's if that is as near.
void BoardScanner::read_heading_below(long long last_row) {
  if (heading_) return;
  const Line* const below = peek_if_ready(0);
  if (below == nullptr || below->role != Role::heading) return;
  for (std::size_t i = 1; i < kFarthestLook; ++i) {
    const Line* const next = peek_if_ready(i);
    if (next == nullptr || next->number - below->number > below->number - last_row) break;
    if (next->role != Role::gap && next->role != Role::text) return;
  }
  heading_ = take();
}

void BoardScanner::read_legend_below() {
  if (!legend_.empty()) return;
  for (std::size_t i = 0; i < kFarthestLook; ++i) {
    const Line* const line = peek_if_ready(i);
    if (line == nullptr || line->role == Role::row || line->role == Role::whole_board) return;
    for (const auto& [mark, meaning] : line->legend) legend_.set(mark, meaning);
  }
}

void BoardScanner::finish() {
  finished_ = true;
  if (refuse_if_not_utf8({}) || any_board_) return;
  for (const Line& line : notes_) found_.emplace_back(stray_text(line, shape_));
}

// Text that cannot be read may be a heading or a legend, so it spoils its board.
bool BoardScanner::refuse_if_not_utf8(std::span<const Line> rows) {
  const auto refuse_among = [this](const auto& lines) {
    const auto line = std::ranges::find(lines, false, &Line::is_utf8);
    if (line == lines.end()) return false;
    found_.emplace_back(not_utf8(*line));
    return true;
  };
  return refuse_among(notes_) || refuse_among(rows);
}

// One message about the size stands for all that the paragraph's lines would get.
bool BoardScanner::refuse_if_other_size() {
  if (paragraph_.empty()) return false;
  std::vector<LineReader::Line> lines = paragraph_;
  std::size_t rest = 0;
  std::optional<OtherSize> other = other_size_of({&lines.back(), 1}, given_, shape_);
  for (; !other && !after_blank_ && lines.size() < kLongestParagraph; ++rest) {
    const Line* const line = peek_if_ready(rest);
    if (line == nullptr || line->too_long || is_blank(*line)) break;
    if (line->role == Role::text || is_shot(*line, shape_)) break;
    lines.push_back(as_text(*line));
  }
  if (!other) other = other_size_of(lines, given_, shape_);
  if (!other) return false;
  BoardProblem refusal = wrong_size(*other, rules_);
  // Rows too few or too many have a message of their own, since they are more often a slip.
  if (other->shape.width == shape_.width && !found_.empty()) {
    refusal.problem = found_.back().error().problem;
    found_.pop_back();
    found_.emplace_back(refusal);
    return true;
  }
  for (; rest > 0; --rest) take();
  found_.clear();
  found_.emplace_back(refusal);
  paragraph_.clear();
  forget_notes();
  return true;
}

void BoardScanner::forget_notes() {
  notes_.clear();
  heading_.reset();
  any_board_ = true;
}

}  // namespace seabattle::reading
