#include "rules/reading/rows.h"

#include <algorithm>

namespace seabattle::reading {
namespace {

/// Ten lines as a spreadsheet shows them.
class Sheet {
 public:
  explicit Sheet(std::span<const Line> lines) : lines_(lines) {
    for (const Line& line : lines) {
      if (!line.words.empty()) width_ = std::max(width_, std::ssize(line.fields));
    }
    for (std::ptrdiff_t index = 0; index < width_; ++index) {
      if (!std::ranges::all_of(column(index), &Mark::empty)) used_.push_back(index);
    }
    if (used_.empty()) return;
    const Marks first = column(used_.front());
    if (std::ranges::all_of(first, is_label) && count_kinds(first) >= kBoardSize - 2) {
      take_labels(first);
    }
  }

  std::ptrdiff_t width() const { return width_; }
  bool is_labelled() const { return label_column_ >= 0; }

  /// The column of the board's first cell. Nothing if empty columns leave a choice.
  std::optional<std::ptrdiff_t> start(const Line* heading) const {
    if (heading != nullptr && std::ssize(heading->fields) == width_) {
      const auto& fields = heading->fields;
      const auto first = std::ranges::find(fields, heading->words[heading->first_word].text);
      if (first != fields.end() && first - fields.begin() > label_column_)
        return first - fields.begin();
    }
    if (is_labelled()) return label_column_ + 1;
    if (used_.empty()) return 0;
    const std::ptrdiff_t earliest = std::max<std::ptrdiff_t>(used_.back() - kBoardSize + 1, 0);
    const std::ptrdiff_t latest = std::min(used_.front(), width_ - kBoardSize);
    return earliest < latest ? std::nullopt : std::optional(latest);
  }

  Rows rows_from(std::ptrdiff_t start) const {
    std::vector<Row> rows;
    for (const Line& line : lines_) {
      const auto is_stray = [&](std::ptrdiff_t index) {
        return (index < start || index >= start + kBoardSize) && !cell(line, index).empty();
      };
      if (std::ranges::any_of(used_, is_stray)) {
        return at_line(line.number, problem("a mark stands outside the board's ten columns"));
      }
      Row& row = rows.emplace_back(is_labelled() ? cell(line, label_column_) : Mark());
      for (int i = 0; i < kBoardSize; ++i) row.marks.push_back(cell(line, start + i));
    }
    return rows;
  }

 private:
  static Mark cell(const Line& line, std::ptrdiff_t index) {
    return index < std::ssize(line.fields) ? line.fields[index] : Mark();
  }

  /// Labels nearly all differ, even with a slip. Four kinds of mark cannot.
  static int count_kinds(const Marks& labels) {
    int kinds = 0;
    for (auto label = labels.begin(); label != labels.end(); ++label) {
      kinds += std::find(labels.begin(), label, *label) == label ? 1 : 0;
    }
    return kinds;
  }

  Marks column(std::ptrdiff_t index) const {
    Marks cells;
    for (const Line& line : lines_) cells.push_back(cell(line, index));
    return cells;
  }

  void take_labels(const Marks& labels) {
    label_column_ = used_.front();
    std::erase_if(used_, [&](std::ptrdiff_t index) { return column(index) == labels; });
  }

  std::span<const Line> lines_;
  std::ptrdiff_t width_ = kBoardSize;
  std::ptrdiff_t label_column_ = -1;
  std::vector<std::ptrdiff_t> used_;  ///< The columns with a mark.
};

/// Editors trim tabs from the ends of all lines. Any other missing delimiter may be a miscount.
bool may_be_trimmed(const Line& line) {
  return (line.delimiter == U'\t' || line.delimiter == 0) && !line.characters.ends_with(U'\t');
}

/// Takes a label that is run into ten marks, as in "10..o....x..".
std::optional<Row> with_joined_label(const Marks& marks) {
  if (marks.size() <= kBoardSize || marks.size() > kBoardSize + 2) return std::nullopt;
  const auto first_cell = marks.end() - kBoardSize;
  Row row{.marks = {first_cell, marks.end()}};
  for (auto mark = marks.begin(); mark != first_cell; ++mark) row.label += *mark;
  return is_label(row.label) ? std::optional(row) : std::nullopt;
}

/// The index in the heading's line of each column's label.
std::vector<std::size_t> places_of_labels(const Line& heading) {
  std::vector<std::size_t> places;
  const bool apart = heading.words.size() >= kBoardSize;
  for (const Word& word : std::span(heading.words).subspan(heading.first_word)) {
    for (std::size_t i = 0; i < (apart ? 1 : word.text.size()); ++i) places.push_back(word.at + i);
  }
  places.resize(kBoardSize);
  return places;
}

}  // namespace

Rows delimited_rows(std::span<const Line> lines, const Line* heading) {
  const Sheet sheet(lines);
  const bool trimmed = sheet.is_labelled() && std::ranges::all_of(lines, may_be_trimmed);
  for (const Line& line : lines) {
    if (line.words.empty() || std::ssize(line.fields) == sheet.width()) continue;
    if (trimmed && marks_of(std::span(line.words).subspan(1)).size() < kBoardSize) continue;
    return at_line(line.number, problem("%1 cells, where another row has %2", line.fields.size(),
                                        sheet.width()));
  }
  const std::optional<std::ptrdiff_t> start = sheet.start(heading);
  if (!start) {
    return at_line(lines.front().number,
                   problem("empty columns hide where the board starts; label its rows or columns"));
  }
  if (*start + kBoardSize > sheet.width() && !trimmed) {
    return at_line(lines.front().number,
                   problem("the board has %n column(s); it needs 10", sheet.width() - *start));
  }
  return sheet.rows_from(*start);
}

Row counted_row(const Line& line, bool label_last) {
  const std::span<const Word> words = line.words;
  const Marks all = marks_of(words);
  if (all.size() == kBoardSize || words.size() < 2) {
    return with_joined_label(all).value_or(Row{.marks = all});
  }
  // A fleet's labels are digits like its marks, so a label comes off only if that leaves ten.
  const Mark& front = words.front().text;
  const Mark& back = words.back().text;
  const Row after_label{front, marks_of(words.subspan(1))};
  const Row before_label{back, marks_of(words.first(words.size() - 1))};
  const Row between_labels{front == back ? front : Mark(),
                           marks_of(words.subspan(1, words.size() - 2))};
  for (const Row& row : {label_last ? before_label : after_label, between_labels, before_label}) {
    if (is_label(row.label) && row.marks.size() == kBoardSize) return row;
  }
  if (std::optional<Row> row =
          with_joined_label(is_label(back) && !usual_meaning(back) ? before_label.marks : all)) {
    return *row;
  }
  return is_label(front) && !usual_meaning(front) && front != U"1" ? after_label
                                                                   : Row{.marks = all};
}

std::optional<std::vector<Row>> aligned_rows(std::span<const Line> lines, const Line& heading) {
  const std::vector<std::size_t> places = places_of_labels(heading);
  std::vector<Row> rows;
  for (const Line& line : lines) {
    Row& row = rows.emplace_back(Mark(), Marks(kBoardSize));
    for (const Word& word : line.words) {
      if (word.at + word.text.size() <= places.front() && row.label.empty()) {
        row.label = word.text;
        continue;
      }
      for (std::size_t i = 0; i < word.text.size(); ++i) {
        const auto place = std::ranges::find(places, word.at + i);
        if (place == places.end()) return std::nullopt;
        row.marks[place - places.begin()] = {word.text[i]};
      }
    }
  }
  return rows;
}

}  // namespace seabattle::reading
