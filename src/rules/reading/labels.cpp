#include "rules/reading/labels.h"

#include <algorithm>
#include <functional>

#include "base/text.h"

namespace seabattle::reading {
namespace {

// The first is ours. The last is what a keyboard's row of digits gives.
constexpr std::array<std::u32string_view, 12> kAlphabets{
    U"ABCDEFGHIJ", U"ABCDEFGHIK", U"АБВГДЕЖЗИК", U"АБВГДЕЖЗИЙ", U"АБВГДЕЁЖЗИ", U"АБВГДЕЄЖЗИ",
    U"АБВГҐДЕЄЖЗ", U"АБВГДЕЖЗИІ", U"РЕСПУБЛИКА", U"РЕСПУБЛІКА", U"СНЕГУРОЧКА", U"1234567890"};

/// Without a full stop, a leading zero, or the ".0" of a number that was exported as a float.
Mark bare(std::u32string_view label) {
  if (label.size() > 2 && label.ends_with(U".0")) label.remove_suffix(2);
  if (label.size() > 1 && label.ends_with(U'.')) label.remove_suffix(1);
  if (label.size() == 2 && label.starts_with(U'0')) label.remove_prefix(1);
  return Mark(label);
}

/// The same for labels that look the same: people switch keyboard layouts in mid-line.
Mark look_of(std::u32string_view label) {
  constexpr std::u32string_view kCyrillic = U"авсенікз";
  constexpr std::u32string_view kLatin = U"abcehik3";
  Mark look = lower_case(bare(label));
  for (char32_t& c : look) {
    if (is_among(c, kCyrillic)) c = kLatin[kCyrillic.find(c)];
  }
  return look;
}

bool fits(const Axis& axis, const Marks& looks) {
  for (int place = 0; place < kBoardSize; ++place) {
    if (!looks[place].empty() && looks[place] != look_of(axis.labels[axis.flip(place)]))
      return false;
  }
  return true;
}

Marks looks_of(std::span<const Mark> labels) {
  Marks looks;
  for (const Mark& label : labels) looks.push_back(look_of(label));
  return looks;
}

std::vector<Axis> usual_axes() {
  std::vector<Axis> axes{numbered(0), numbered(1)};
  for (const std::u32string_view letters : kAlphabets) axes.push_back(lettered(letters));
  return axes;
}

bool is_shuffled_alphabet(const Marks& looks) {
  return std::ranges::any_of(usual_axes(), [&](const Axis& axis) {
    return std::ranges::is_permutation(looks, looks_of(axis.labels));
  });
}

}  // namespace

Axis lettered(std::u32string_view letters) {
  Axis axis;
  for (int i = 0; i < kBoardSize; ++i) axis.labels[i] = {letters[i]};
  return axis;
}

Axis numbered(int first) {
  Axis axis;
  for (int i = 0; i < kBoardSize; ++i) {
    for (const char digit : std::to_string(first + i))
      axis.labels[i] += static_cast<char32_t>(digit);
  }
  return axis;
}

bool is_label(std::u32string_view word) {
  const Mark label = bare(word);
  if (label.size() == 1 && is_letter(label.front())) return true;
  return !label.empty() && label.size() <= 2 && std::ranges::all_of(label, is_digit);
}

std::optional<Axis> known_axis_of(std::span<const Mark> labels) {
  const Marks looks = looks_of(labels);
  std::vector<Axis> candidates = usual_axes();
  // A spreadsheet's own row numbers may start anywhere.
  for (const Mark& end : {looks.front(), looks.back()}) {
    const std::optional<int> first = parse_number<int>(encode_utf8(end));
    if (first && std::ranges::none_of(looks, &Mark::empty)) candidates.push_back(numbered(*first));
  }
  for (const bool reversed : {false, true}) {
    for (Axis& axis : candidates) {
      axis.reversed = reversed;
      if (fits(axis, looks)) return axis;
    }
  }
  return std::nullopt;
}

std::optional<Axis> axis_of(std::span<const Mark> labels) {
  if (std::optional<Axis> known = known_axis_of(labels)) return known;
  // Any ten different letters will do, such as those of a word.
  Mark letters;
  for (const Mark& label : labels) {
    if (!is_label(label) || !is_letter(label.front()) || is_among(label.front(), letters)) {
      return std::nullopt;
    }
    letters += label.front();
  }
  if (is_shuffled_alphabet(looks_of(labels))) return std::nullopt;
  const bool falling = std::ranges::is_sorted(lower_case(letters), std::greater{});
  if (falling) std::ranges::reverse(letters);
  Axis axis = lettered(letters);
  axis.reversed = falling;
  return axis;
}

bool names_row(std::u32string_view label, int row) {
  return std::ranges::any_of(
      usual_axes(), [&](const Axis& axis) { return look_of(axis.labels[row]) == look_of(label); });
}

Axis BoardLabels::columns() const {
  if (typed_columns) return *typed_columns;
  return typed_rows && !typed_rows->is_numbered() ? numbered(1) : lettered(kAlphabets.front());
}

Axis BoardLabels::rows() const {
  if (typed_rows) return *typed_rows;
  // Only programmers count from 0.
  const Mark second_column = columns().labels[1];
  return numbered(second_column == U"B" || second_column == U"1" ? 0 : 1);
}

std::string BoardLabels::name(Cell cell) const {
  const Axis across = columns();
  const Axis down = rows();
  const std::string column = encode_utf8(across.labels[cell.column()]);
  const std::string row = encode_utf8(down.labels[cell.row()]);
  if (!has_short_names()) return "column " + column + ", row " + row;
  if (across.is_numbered()) return row + column;
  const bool as_in_protocol =
      across.labels == lettered(kAlphabets.front()).labels && down.labels == numbered(0).labels;
  return as_in_protocol ? to_string(cell) : column + row;
}

}  // namespace seabattle::reading
