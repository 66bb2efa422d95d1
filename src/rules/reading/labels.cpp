#include "rules/reading/labels.h"

#include <algorithm>
#include <array>
#include <functional>

#include "base/text.h"

namespace seabattle::reading {
namespace {

// The first is ours. The last is what a keyboard's row of digits gives.
constexpr std::array<std::u32string_view, 15> kAlphabets{
    U"ABCDEFGHIJKLMNOP", U"ABCDEFGHIKLMNOPQ", U"АБВГДЕЖЗИКЛМНОПР", U"АБВГДЕЖЗИЙКЛМНОП",
    U"АБВГДЕЁЖЗИЙКЛМНО", U"АБВГДЕЁЖЗИКЛМНОП", U"АБВГДЕЄЖЗИІКЛМНО", U"АБВГДЕЄЖЗИІЇЙКЛМ",
    U"АБВГДЕЄЖЗИКЛМНОП", U"АБВГҐДЕЄЖЗИІЇЙКЛ", U"АБВГДЕЖЗИІКЛМНОП", U"РЕСПУБЛИКА",
    U"РЕСПУБЛІКА",       U"СНЕГУРОЧКА",       U"1234567890"};

/// Without a full stop, a leading zero, or the ".0" of a number that was exported as a float.
Mark bare(std::u32string_view label) {
  if (label.size() > 2 && label.ends_with(U".0")) label.remove_suffix(2);
  if (label.size() > 1 && label.ends_with(U'.')) label.remove_suffix(1);
  if (label.size() == 2 && label.starts_with(U'0')) label.remove_prefix(1);
  return Mark(label);
}

bool fits(const Axis& axis, const Marks& looks) {
  for (int place = 0; place < axis.size(); ++place) {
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

bool is_shuffled_alphabet(const Marks& looks) {
  return std::ranges::any_of(usual_axes(static_cast<int>(looks.size())), [&](const Axis& axis) {
    return std::ranges::is_permutation(looks, looks_of(axis.labels));
  });
}

}  // namespace

Mark look_of(std::u32string_view label) {
  constexpr std::u32string_view kCyrillic = U"авсенікзмор";
  constexpr std::u32string_view kLatin = U"abcehik3mop";
  Mark look = lower_case(bare(label));
  for (char32_t& c : look) {
    if (is_among(c, kCyrillic)) c = kLatin[kCyrillic.find(c)];
  }
  return look;
}

Axis lettered(std::u32string_view letters) {
  Axis axis;
  for (const char32_t letter : letters) axis.labels.push_back({letter});
  return axis;
}

Axis latin_letters(int count) { return lettered(kAlphabets.front().substr(0, count)); }

Axis numbered(int first, int count) {
  Axis axis;
  for (long long i = 0; i < count; ++i)
    axis.labels.push_back(decode_utf8(std::to_string(first + i)));
  return axis;
}

std::vector<Axis> usual_axes(int count) {
  std::vector<Axis> axes{numbered(0, count), numbered(1, count)};
  for (const std::u32string_view letters : kAlphabets) {
    if (std::ssize(letters) < count) continue;
    Axis axis = lettered(letters.substr(0, count));
    if (axis != axes.back()) axes.push_back(std::move(axis));
  }
  return axes;
}

bool is_label(std::u32string_view word) {
  const Mark label = bare(word);
  if (label.size() == 1 && is_letter(label.front())) return true;
  return !label.empty() && label.size() <= 2 && std::ranges::all_of(label, is_digit);
}

std::optional<Axis> known_axis_of(std::span<const Mark> labels) {
  const Marks looks = looks_of(labels);
  const int count = static_cast<int>(labels.size());
  std::vector<Axis> candidates = usual_axes(count);
  // A spreadsheet's own row numbers may start anywhere.
  for (const Mark& end : {looks.front(), looks.back()}) {
    const std::optional<int> first = parse_number<int>(encode_utf8(end));
    if (first && std::ranges::none_of(looks, &Mark::empty))
      candidates.push_back(numbered(*first, count));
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
  // Any different letters will do, such as those of a word.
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

bool names_row(std::u32string_view label, int row, int rows) {
  return std::ranges::any_of(usual_axes(rows), [&](const Axis& axis) {
    return look_of(axis.labels[row]) == look_of(label);
  });
}

Axis BoardLabels::columns() const {
  if (typed_columns) return *typed_columns;
  return typed_rows && !typed_rows->is_numbered() ? numbered(1, shape.width)
                                                  : latin_letters(shape.width);
}

Axis BoardLabels::rows() const {
  if (typed_rows) return *typed_rows;
  // Only programmers count from 0.
  const Mark second_column = columns().labels[1];
  return numbered(second_column == U"B" || second_column == U"1" ? 0 : 1, shape.height);
}

std::string BoardLabels::name(general::Cell cell) const {
  const Axis across = columns();
  const Axis down = rows();
  const std::string column = encode_utf8(across.labels[cell.column()]);
  const std::string row = encode_utf8(down.labels[cell.row()]);
  if (!has_short_names()) return "column " + column + ", row " + row;
  if (across.is_numbered()) return row + column;
  const bool as_in_protocol = across.labels == latin_letters(across.size()).labels &&
                              down.labels == numbered(0, down.size()).labels;
  return as_in_protocol ? to_string(cell) : column + row;
}

BoardLabels plain_labels(const RuleSet& rules, int first_row) {
  return {latin_letters(rules.width()), numbered(first_row, rules.height()), Shape(rules)};
}

}  // namespace seabattle::reading
