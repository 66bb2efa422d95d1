#include "rules/reading/row_run.h"

#include <algorithm>

namespace seabattle::reading {
namespace {

// Enough rows to tell how the whole board is written.
constexpr std::size_t kSample = 3;

// Bounds the memory for a file of boards with no line between them.
constexpr std::size_t kLongestRun = 1000;

/// Whether these first rows start with labels that count up or down.
bool start_with_labels(const std::vector<Line>& lines, const std::vector<std::size_t>& marked,
                       int height) {
  Marks labels(height);
  for (std::size_t i = 0; i < marked.size(); ++i) labels[i] = lines[marked[i]].words.front().text;
  return known_axis_of(labels).has_value();
}

bool is_marked(const Line& line) { return line.role != Role::filler; }

/// The board's lines, which hold every marked row, unless the fillers round them leave a choice.
Result<std::vector<Line>, BoardProblem> without_padding(const std::vector<Line>& lines,
                                                        std::ptrdiff_t first, std::ptrdiff_t last,
                                                        int height) {
  const std::ptrdiff_t earliest = std::max<std::ptrdiff_t>(last - height + 1, 0);
  const std::ptrdiff_t latest = std::min(first, std::ssize(lines) - height);
  if (earliest < latest) {
    return at_line(lines.front().number,
                   problem("empty rows hide where the board starts; number its rows"));
  }
  return std::vector(lines.begin() + earliest, lines.begin() + earliest + height);
}

}  // namespace

bool RowRun::is_row(const Mark& filling) const {
  return !labelled_ && (marked_.empty() || std::ranges::find(used_, filling) != used_.end());
}

int RowRun::count() const {
  int rows = static_cast<int>(marked_.size());
  for (const Mark& filling : fillings_) rows += is_row(filling) ? 1 : 0;
  return rows;
}

bool RowRun::is_spaced() const {
  if (marked_.size() < 2) return true;
  long long next_number = lines_[marked_[0]].number + 1;
  for (std::size_t i = marked_[0] + 1; i < marked_[1]; ++i) {
    if (is_row(lines_[i].filling())) ++next_number;
  }
  return lines_[marked_[1]].number > next_number;
}

bool RowRun::skips(const Line& line) const {
  if (line.role != Role::filler) return line.role == Role::gap;
  return marked_.size() >= kSample && !is_row(line.filling());
}

bool RowRun::takes(const Line& line) const {
  if (lines_.empty()) return true;
  if (lines_.size() >= (is_complete() ? kLongestRun : 2 * kLongestRun)) return false;
  const bool after_gap = line.number > lines_.back().number + 1;
  if (after_gap) {
    // A gap ends a short board, or one forgotten row would join two boards. It may also stand
    // between all the rows, or between the board's halves.
    const bool harmless = is_spaced() || count() == shape_.height / 2;
    if (is_complete() || !harmless) return false;
  }
  switch (line.role) {
    case Role::row:
    case Role::filler: return true;
    case Role::fragment: return !marked_.empty() && !is_complete();
    // A spoilt row is better named than the two short boards round it.
    case Role::text: return !marked_.empty() && !after_gap && count() < shape_.height;
    default: return false;
  }
}

void RowRun::add(Line line) {
  if (!is_marked(line)) {
    fillings_.push_back(line.filling());
    lines_.push_back(std::move(line));
    return;
  }
  Marks marks = marks_of(line.words);
  if (std::ssize(marks) < shape_.width && std::ssize(line.fields) >= shape_.width)
    marks.emplace_back();
  for (const Mark& mark : marks) {
    if (std::ranges::find(used_, mark) == used_.end()) used_.push_back(mark);
  }
  marked_.push_back(lines_.size());
  lines_.push_back(std::move(line));
  if (marked_.size() == kSample) labelled_ = start_with_labels(lines_, marked_, shape_.height);
}

Result<std::vector<Line>, BoardProblem> RowRun::rows() && {
  std::vector<Line> rows;
  std::vector<std::ptrdiff_t> marked;
  for (Line& line : lines_) {
    if (is_marked(line)) marked.push_back(std::ssize(rows));
    if (is_marked(line) || is_row(line.filling())) rows.push_back(std::move(line));
  }
  if (marked.empty() && std::ssize(rows) != shape_.height) return std::vector<Line>();
  if (std::ssize(rows) < shape_.height) {
    return at_line(rows.front().number,
                   problem("the board that starts here has %n row(s); it needs %1", shape_.height,
                           rows.size()));
  }
  if (!marked.empty() && marked.back() - marked.front() < shape_.height) {
    return without_padding(rows, marked.front(), marked.back(), shape_.height);
  }
  if (rows.size() % shape_.height == 0) return rows;
  return at_line(rows.front().number,
                 problem("%n row(s) start here; a board has %1", shape_.height, rows.size()));
}

}  // namespace seabattle::reading
