#include "rules/reading/other_size.h"

#include <algorithm>
#include <map>
#include <set>

#include "base/split.h"
#include "base/text.h"
#include "rules/reading/grid.h"

namespace seabattle::reading {
namespace {

bool is_side(std::ptrdiff_t cells) {
  return cells >= RuleSet::kSmallestSide && cells <= general::kLargestSide;
}

std::string size_text(Shape shape) {
  return std::to_string(shape.width) + 'x' + std::to_string(shape.height);
}

/// The rules that were named, on that board. If none were, a preset, or else pairs for their reader
/// to put right.
std::string rules_with_board(const std::string& size, const RuleSet& named) {
  if (!named.is_classic()) {
    auto pairs = named.each_pair();
    pairs.front() = "size=" + size;
    return join(pairs, ",");
  }
  for (const Preset& preset : kPresets) {
    if (size_text(Shape(*RuleSet::parse(preset.name))) == size) return std::string(preset.name);
  }
  return "size=" + size + ",ships=3-2-2";
}

Line read_as(const LineReader::Line& line, const MarkKey& key, Shape shape) {
  return classify(split_line(line, key, shape), key, shape);
}

/// A label that was taken for a cell would show among them.
bool has_only_marks(const Grid& grid, const MarkKey& key, Shape expected) {
  const bool fleet = expected.ship_letters > 0;
  return std::ranges::all_of(grid.cells, [&](const Mark& mark) {
    const bool of_ship = fleet && mark.size() == 1 && (mark == U"1" || is_letter(mark.front()));
    return of_ship || key.find(mark) || usual_meaning(mark);
  });
}

/// Most lines are as long as a row with up to two labels, and a heading has a word for each column.
std::set<int> likely_widths(std::span<const TypedLine> lines) {
  std::map<int, int> lines_of_length;
  std::set<int> widths;
  for (const TypedLine& line : lines) {
    ++lines_of_length[static_cast<int>(std::max(marks_of(line.words).size(), line.fields.size()))];
    const auto is_label_word = [](const Word& word) { return is_label(word.text); };
    if (widths.empty() && !line.words.empty() && std::ranges::all_of(line.words, is_label_word)) {
      widths.insert(static_cast<int>(line.words.size()));
    }
  }
  const int length = std::ranges::max_element(lines_of_length, {}, [](const auto& entry) {
                       return entry.second;
                     })->first;
  widths.insert({length - 3, length - 2, length - 1, length});
  std::erase_if(widths, [](int width) { return !is_side(width); });
  return widths;
}

std::optional<OtherSize> board_of_width(int width, std::span<const LineReader::Line> text,
                                        const MarkKey& key, Shape expected) {
  Shape shape = expected;
  shape.width = width;
  shape.height = general::kLargestSide;
  std::optional<Line> heading;
  std::vector<Line> rows;
  for (const LineReader::Line& typed : text) {
    Line line = read_as(typed, key, shape);
    if (line.role == Role::whole_board) return std::nullopt;
    const bool sparse = heading && line.role == Role::fragment && is_label(line.words.front().text);
    const bool empty_cells = line.role == Role::filler && line.words.empty();
    if (line.role == Role::heading) {
      heading = std::move(line);
    } else if (line.role == Role::row || sparse || empty_cells) {
      rows.push_back(std::move(line));
    } else if (!rows.empty() && !line.words.empty() && is_label(line.words.front().text) &&
               line.legend.empty()) {
      return std::nullopt;  // A spoilt row.
    }
  }
  const bool spare_labels = heading && heading->words.size() > heading->first_word + width;
  if (spare_labels || !is_side(std::ssize(rows))) return std::nullopt;
  shape.height = static_cast<int>(rows.size());
  const auto grid = grid_of_rows(rows, heading ? &*heading : nullptr, shape);
  if (!grid || !has_only_marks(*grid, key, expected)) return std::nullopt;
  return OtherSize{shape, rows.front().number};
}

/// One line does not show its board's width, so only a square is recognised.
std::optional<OtherSize> square_in(const LineReader::Line& text, const MarkKey& key,
                                   Shape expected) {
  const Line line = read_as(text, key, expected);
  const auto marks = std::ssize(marks_of(line.words));
  for (int side = RuleSet::kSmallestSide;
       side <= general::kLargestSide && marks != expected.cells(); ++side) {
    const Shape square(side, side);
    // It is more likely a row or two that went wrong.
    if (marks != square.cells() || marks <= (2 * expected.width) + 4) continue;
    const auto grid = grid_of_line(line, square);
    if (grid && has_only_marks(*grid, key, expected)) return OtherSize{square, line.number};
  }
  return std::nullopt;
}

}  // namespace

std::optional<OtherSize> other_size_of(std::span<const LineReader::Line> text, const MarkKey& key,
                                       Shape expected) {
  if (text.empty()) return std::nullopt;
  std::vector<TypedLine> lines;
  for (const LineReader::Line& line : text) lines.push_back(split_line(line, key, expected));
  for (const int width : likely_widths(lines)) {
    const std::optional<OtherSize> found = board_of_width(width, text, key, expected);
    if (!found) continue;
    const bool as_expected = width == expected.width && found->shape.height == expected.height;
    return as_expected ? std::nullopt : found;
  }
  return square_in(text.back(), key, expected);
}

BoardProblem wrong_size(const OtherSize& found, const RuleSet& rules) {
  const std::string size = size_text(found.shape);
  BoardProblem refusal = at_line(
      found.line, problem("the board that starts here is %1, but these rules have one of %2", size,
                          size_text(Shape(rules))));
  refusal.advice =
      phrase("If it is whole, name its rules, as in --rules %1.", rules_with_board(size, rules));
  return refusal;
}

}  // namespace seabattle::reading
