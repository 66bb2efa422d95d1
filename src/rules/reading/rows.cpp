#include "rules/reading/rows.h"

#include <algorithm>

namespace seabattle::reading {
namespace {

Problem outside_the_columns(int width) {
  if (width == kBoardSize) return problem("a mark stands outside the board's ten columns");
  return problem("a mark stands outside the board's %n column(s)", width);
}

/// A board's lines as a spreadsheet shows them.
class Sheet {
 public:
  Sheet(std::span<const Line> lines, Shape shape)
      : lines_(lines), shape_(shape), width_(shape.width) {
    for (const Line& line : lines) {
      if (!line.words.empty()) width_ = std::max(width_, std::ssize(line.fields));
    }
    for (std::ptrdiff_t index = 0; index < width_; ++index) {
      if (!std::ranges::all_of(column(index), &Mark::empty)) used_.push_back(index);
    }
    if (used_.empty()) return;
    const Marks first = column(used_.front());
    if (are_labels(first)) take_labels(first);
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
    const std::ptrdiff_t earliest = std::max<std::ptrdiff_t>(used_.back() - shape_.width + 1, 0);
    const std::ptrdiff_t latest = std::min(used_.front(), width_ - shape_.width);
    return earliest < latest ? std::nullopt : std::optional(latest);
  }

  Rows rows_from(std::ptrdiff_t start) const {
    std::vector<Row> rows;
    for (const Line& line : lines_) {
      const auto is_stray = [&](std::ptrdiff_t index) {
        return (index < start || index >= start + shape_.width) && !cell(line, index).empty();
      };
      if (std::ranges::any_of(used_, is_stray)) {
        return at_line(line.number, outside_the_columns(shape_.width));
      }
      Row& row = rows.emplace_back(is_labelled() ? cell(line, label_column_) : Mark());
      for (int i = 0; i < shape_.width; ++i) row.marks.push_back(cell(line, start + i));
    }
    return rows;
  }

 private:
  static Mark cell(const Line& line, std::ptrdiff_t index) {
    return index < std::ssize(line.fields) ? line.fields[index] : Mark();
  }

  /// Labels nearly all differ, even with a slip. Four kinds of mark cannot, but ships' letters can.
  bool are_labels(const Marks& first) const {
    if (!std::ranges::all_of(first, is_label)) return false;
    const bool known = known_axis_of(first).has_value();
    const bool numbers = known && is_digit(first.front().front());
    if (shape_.ship_letters > 0 && width_ == shape_.width) return numbers;
    return known || count_kinds(first) >= std::max(shape_.height - 2, 5);
  }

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
  Shape shape_;
  std::ptrdiff_t width_;
  std::ptrdiff_t label_column_ = -1;
  std::vector<std::ptrdiff_t> used_;  ///< The columns with a mark.
};

/// Editors trim tabs from the ends of all lines. Any other missing delimiter may be a miscount.
bool may_be_trimmed(const Line& line) {
  return (line.delimiter == U'\t' || line.delimiter == 0) && !line.characters.ends_with(U'\t');
}

/// Takes a label that is run into a row's marks, as in "10..o....x..".
std::optional<Row> with_joined_label(const Marks& marks, Shape shape) {
  if (std::ssize(marks) <= shape.width || std::ssize(marks) > shape.width + 2) return std::nullopt;
  const auto first_cell = marks.end() - shape.width;
  Row row{.marks = {first_cell, marks.end()}};
  for (auto mark = marks.begin(); mark != first_cell; ++mark) row.label += *mark;
  return is_label(row.label) ? std::optional(row) : std::nullopt;
}

/// The index in the heading's line of each column's label.
std::vector<std::size_t> places_of_labels(const Line& heading, Shape shape) {
  std::vector<std::size_t> places;
  const bool apart = std::ssize(heading.words) >= shape.width;
  for (const Word& word : std::span(heading.words).subspan(heading.first_word)) {
    for (std::size_t i = 0; i < (apart ? 1 : word.text.size()); ++i) places.push_back(word.at + i);
  }
  places.resize(shape.width);
  return places;
}

}  // namespace

Rows delimited_rows(std::span<const Line> lines, const Line* heading, Shape shape) {
  const Sheet sheet(lines, shape);
  const bool trimmed = sheet.is_labelled() && std::ranges::all_of(lines, may_be_trimmed);
  for (const Line& line : lines) {
    if (line.words.empty() || std::ssize(line.fields) == sheet.width()) continue;
    if (trimmed && std::ssize(marks_of(std::span(line.words).subspan(1))) < shape.width) continue;
    return at_line(line.number, problem("%1 cells, where another row has %2", line.fields.size(),
                                        sheet.width()));
  }
  const std::optional<std::ptrdiff_t> start = sheet.start(heading);
  if (!start) {
    return at_line(lines.front().number,
                   problem("empty columns hide where the board starts; label its rows or columns"));
  }
  if (*start + shape.width > sheet.width() && !trimmed) {
    return at_line(lines.front().number, problem("the board has %n column(s); it needs %1",
                                                 shape.width, sheet.width() - *start));
  }
  return sheet.rows_from(*start);
}

Row counted_row(const Line& line, bool label_last, Shape shape) {
  const std::span<const Word> words = line.words;
  const Marks all = marks_of(words);
  if (std::ssize(all) == shape.width || words.size() < 2) {
    return with_joined_label(all, shape).value_or(Row{.marks = all});
  }
  // A fleet's labels are digits like its marks, so a label comes off only if that leaves a row.
  const Mark& front = words.front().text;
  const Mark& back = words.back().text;
  const Row after_label{front, marks_of(words.subspan(1))};
  const Row before_label{back, marks_of(words.first(words.size() - 1))};
  const Row between_labels{front == back ? front : Mark(),
                           marks_of(words.subspan(1, words.size() - 2))};
  for (const Row& row : {label_last ? before_label : after_label, between_labels, before_label}) {
    if (is_label(row.label) && std::ssize(row.marks) == shape.width) return row;
  }
  if (std::optional<Row> row = with_joined_label(
          is_label(back) && !usual_meaning(back) ? before_label.marks : all, shape)) {
    return *row;
  }
  return is_label(front) && !usual_meaning(front) && front != U"1" ? after_label
                                                                   : Row{.marks = all};
}

std::optional<std::vector<Row>> aligned_rows(std::span<const Line> lines, const Line& heading,
                                             Shape shape) {
  const std::vector<std::size_t> places = places_of_labels(heading, shape);
  std::vector<Row> rows;
  for (const Line& line : lines) {
    Row& row = rows.emplace_back(Mark(), Marks(shape.width));
    for (const Word& word : line.words) {
      if (word.at + word.text.size() <= places.front() && row.label.empty()) {
        row.label = word.text;
        continue;
      }
      for (std::size_t i = 0; i < word.text.size(); ++i) {
        auto place = std::ranges::find(places, word.at + i);
        // A mark may stand under either digit of a number.
        if (place == places.end() && word.at + i < heading.characters.size() &&
            is_digit(heading.characters[word.at + i]))
          place = std::ranges::find(places, word.at + i - 1);
        if (place == places.end()) return std::nullopt;
        row.marks[place - places.begin()] = {word.text[i]};
      }
    }
  }
  return rows;
}

}  // namespace seabattle::reading
