#include "rules/reading/line_role.h"

#include <algorithm>
#include <numeric>

namespace seabattle::reading {
namespace {

std::ptrdiff_t count_distinct(std::span<const Mark> marks) {
  Marks seen;
  for (const Mark& mark : marks) {
    if (std::ranges::find(seen, mark) == seen.end()) seen.push_back(mark);
  }
  return std::ssize(seen);
}

bool is_known_mark(const Mark& mark, const MarkKey& key) {
  const bool of_a_fleet = mark.size() == 1 && is_among(mark.front(), U"01234");
  return of_a_fleet || key.find(mark) || usual_meaning(mark);
}

bool is_date(const Word& word) {
  Mark shape = word.text;
  for (char32_t& c : shape) {
    if (is_among(c, U"./")) c = U'-';
    if (is_digit(c)) c = U'9';
  }
  return (shape == U"9999-99-99" || shape == U"99-99-9999") && is_among(U'0', word.text);
}

/// Words have varied letters, and rows repeat a few.
bool is_prose(const Word& word, const MarkKey& key, Shape shape) {
  if (is_date(word)) return true;
  Marks letters;
  Marks foreign;
  for (const Mark& mark : word.marks) {
    if (mark.size() > 1 || !is_letter(mark.front())) continue;
    letters.push_back(mark);
    if (!is_known_mark(mark, key)) foreign.push_back(mark);
  }
  // On a narrow board even a short word, such as "Shots", is as long as a row.
  const int foreign_in_word = shape.width < kBoardSize ? 1 : 2;
  return letters.size() >= 3 && 2 * count_distinct(letters) > std::ssize(letters) &&
         count_distinct(foreign) >= foreign_in_word;
}

/// Pairs the lone marks with the words for meanings, in order, so that either may come first.
std::vector<std::pair<Mark, Meaning>> legend_in(const TypedLine& line) {
  Marks marks;
  std::vector<Meaning> meanings;
  for (const Word& word : line.words) {
    for (std::size_t start = 0; start < word.text.size();) {
      const std::size_t end = std::min(word.text.find(U'=', start), word.text.size());
      Mark part = word.text.substr(start, end - start);
      start = end + 1;
      if (part.size() > 1 && part.ends_with(U'.')) part.pop_back();
      if (part.size() == 1) marks.push_back(part);
      if (const std::optional<Meaning> meaning = meaning_of_word(part))
        meanings.push_back(*meaning);
    }
  }
  // Spare dashes join marks to their words, and a spare "#" opens a comment.
  if (marks.size() > meanings.size()) {
    std::erase_if(marks, [](const Mark& mark) { return is_among(mark.front(), U"-–—"); });
  }
  if (marks.size() > meanings.size() && marks.front() == U"#") marks.erase(marks.begin());

  const bool stated = meanings.size() > 1 || is_among(U'=', line.characters);
  if (!stated || marks.size() != meanings.size() || count_distinct(marks) < std::ssize(marks))
    return {};
  std::vector<std::pair<Mark, Meaning>> legend;
  legend.reserve(marks.size());
  for (std::size_t i = 0; i < marks.size(); ++i) legend.emplace_back(marks[i], meanings[i]);
  return legend;
}

/// Numbers that are run together, as in "12345678910".
Marks numbers_in(const Marks& digits, int count) {
  Mark typed;
  for (const Mark& digit : digits) typed += digit;
  for (const int first : {0, 1}) {
    Marks labels = numbered(first, count).labels;
    for (int direction = 0; direction < 2; ++direction) {
      if (std::accumulate(labels.begin(), labels.end(), Mark()) == typed) return labels;
      std::ranges::reverse(labels);
    }
  }
  return {};
}

/// The labels of a heading, whether they stand apart or are run together.
Marks labels_in(const TypedLine& line, int width) {
  Marks labels;
  for (const Word& word : line.words) labels.push_back(word.text);
  if (std::ssize(labels) >= width) return labels;
  labels = marks_of(line.words);
  if (std::ssize(labels) == width) return labels;
  return std::ssize(labels) > width ? numbers_in(labels, width) : Marks();
}

/// On a narrow board, the marks of a row may all differ, as labels do.
bool are_known_marks(const Marks& marks, const MarkKey& key) {
  return std::ranges::all_of(marks, [&](const Mark& mark) { return is_known_mark(mark, key); });
}

/// Sets the line's axis if it is a heading whose labels are in order.
void find_axis(Line& line, const MarkKey& key, int width) {
  const Marks labels = labels_in(line, width);
  if (std::ssize(labels) < width || count_distinct(labels) < width) return;
  for (auto first = std::ssize(labels) - width; first >= 0 && !line.axis; --first) {
    line.first_word = first;
    line.axis = known_axis_of(std::span(labels).subspan(first, width));
  }
  if (!line.axis && std::ssize(line.words) == width && !are_known_marks(labels, key))
    line.axis = axis_of(labels);
}

/// Ignoring a heading with a slip in it could mirror the board.
bool is_faulty_heading(const TypedLine& line, const MarkKey& key, Shape shape) {
  const bool wide = shape.width > kBoardSize;
  Marks labels;
  for (const Word& word : line.words) {
    if (!is_label(word.text)) return false;
    const char32_t c = lower_case(word.text).front();
    const bool latin = c >= U'a' && c <= (wide ? U'q' : U'k');
    const bool cyrillic = c >= U'а' && c <= (wide ? U'р' : U'к');
    if (is_digit(c) || latin || cyrillic) labels.push_back(word.text);
  }
  // A row's label may be the one that is no mark.
  return count_distinct(labels) >= shape.nearly_a_row() &&
         !are_known_marks({labels.begin() + 1, labels.end()}, key);
}

/// Whether the marks are ships' letters and water, and no letter comes back after another mark.
bool are_lettered_ships(const Marks& marks, Shape shape) {
  Marks ships;
  Marks others;
  for (std::size_t i = 0; i < marks.size(); ++i) {
    const Mark mark = lower_case(marks[i]);
    const bool of_ship = mark.size() == 1 && mark[0] >= U'a' &&
                         std::cmp_less(mark[0] - U'a' + 0U, shape.ship_letters);
    if (!of_ship) others.push_back(mark);
    if (of_ship && (i == 0 || marks[i - 1] != marks[i])) ships.push_back(mark);
  }
  const bool one_row = std::ssize(marks) <= shape.width;
  return !ships.empty() && count_distinct(others) <= 1 &&
         (others.empty() || usual_meaning(others.front()) == Meaning::unknown) &&
         (!one_row || count_distinct(ships) == std::ssize(ships));
}

/// The letters of a fleet could pass for words, or for labels.
std::optional<Role> role_in_lettered_fleet(const Line& line, Shape shape) {
  if (shape.ship_letters == 0 || std::ranges::none_of(line.characters, is_letter))
    return std::nullopt;
  const std::span<const Word> words = line.words;
  const Mark& first = words.front().text;
  // A heading starts with no row's number, and is in capitals or leaves room for the rows' labels.
  const bool like_heading =
      words.front().at > 0 || lower_case(words.back().text) != words.back().text;
  if (line.axis && like_heading && !is_digit(first.front())) return std::nullopt;
  const bool has_empty_cells = std::ssize(line.fields) >= shape.width;
  const std::size_t labelled = is_label(first) ? 1 : 0;
  const std::size_t labelled_last = words.size() > 1 && is_label(words.back().text) ? 1 : 0;
  for (const auto inner :
       {words, words.subspan(labelled), words.first(words.size() - labelled_last),
        words.first(words.size() - labelled_last).subspan(labelled)}) {
    const Marks marks = marks_of(inner);
    if (!are_lettered_ships(marks, shape)) continue;
    if (std::ssize(marks) == shape.cells() || std::ssize(line.fields) == shape.cells())
      return Role::whole_board;
    if (std::ssize(marks) == shape.width || (has_empty_cells && marks.size() == inner.size()))
      return Role::row;
  }
  return std::nullopt;
}

bool is_filler(const TypedLine& line, const Marks& marks, Shape shape) {
  if (marks.empty()) {
    return std::ssize(line.fields) >= shape.width &&
           std::ranges::none_of(line.characters, is_box_rule);
  }
  return std::ssize(marks) == shape.width && count_distinct(marks) == 1 &&
         is_among(marks.front().front(), U"-_–—");
}

bool is_rule(const Marks& marks, const MarkKey& key, Shape shape) {
  const auto all_among = [&](std::u32string_view set) {
    return std::ranges::all_of(
        marks, [&](const Mark& mark) { return mark.size() == 1 && is_among(mark.front(), set); });
  };
  const bool board_sized = std::ssize(marks) == shape.width || std::ssize(marks) == shape.cells();
  const auto in_key = [&](const Mark& mark) { return key.find(mark).has_value(); };
  if (board_sized && std::ranges::all_of(marks, in_key)) return false;
  // A frame has a plus at each corner. Among a row's dashes, any other plus is a hit.
  const bool has_plus = std::ranges::count(marks, Mark(U"+")) > 0;
  if (board_sized && has_plus && (marks.front() != U"+" || marks.back() != U"+")) return false;
  return all_among(U"+-=_–—") || (!board_sized && std::ssize(marks) > shape.width + 2 &&
                                  count_distinct(marks) == 1 && all_among(U"~*#"));
}

Role role_by_marks(const TypedLine& line, const Marks& marks, const MarkKey& key, Shape shape) {
  std::span<const Word> inner = line.words;
  if (is_label(inner.front().text)) inner = inner.subspan(1);
  if (!inner.empty() && is_label(inner.back().text)) inner = inner.first(inner.size() - 1);
  const bool few_kinds = count_distinct(marks_of(inner)) <= std::ssize(kStandardMarks);
  int known = 0;
  for (const Mark& mark : marks) known += is_known_mark(mark, key) ? 1 : 0;

  if (known >= shape.cells() - shape.width && 2 * known > std::ssize(marks))
    return Role::whole_board;
  if (std::ranges::any_of(line.words,
                          [&](const Word& word) { return is_prose(word, key, shape); })) {
    return Role::text;
  }
  if (std::ssize(marks) >= shape.cells() / 2 || std::ssize(line.fields) == shape.cells()) {
    return few_kinds || 2 * known >= std::ssize(marks) ? Role::whole_board : Role::text;
  }
  if (known >= shape.nearly_a_row()) return Role::row;
  if (std::ssize(line.fields) >= shape.width) {
    const bool short_cells = marks.size() <= line.words.size() + 2;
    return short_cells ? Role::row : Role::text;
  }
  if (std::ssize(marks) < shape.nearly_a_row()) return Role::fragment;
  return few_kinds ? Role::row : Role::text;
}

Role role_of(const Line& line, const MarkKey& key, Shape shape) {
  if (const std::optional<Role> role = role_in_lettered_fleet(line, shape)) return *role;
  const Marks marks = marks_of(line.words);
  if (line.axis || is_faulty_heading(line, key, shape)) return Role::heading;
  if (!line.legend.empty()) return Role::text;
  if (is_filler(line, marks, shape)) return Role::filler;
  if (is_rule(marks, key, shape)) return Role::gap;
  return role_by_marks(line, marks, key, shape);
}

}  // namespace

Line classify(TypedLine typed, const MarkKey& key, Shape shape) {
  Line line{std::move(typed)};
  find_axis(line, key, shape.width);
  // A row of words, such as "x,hit,,,miss,o,,,,", is no legend.
  const bool in_pairs = line.words.size() >= 2 * line.fields.size();
  if (std::ssize(line.fields) < shape.width || in_pairs || is_among(U'=', line.characters))
    line.legend = legend_in(line);
  line.role = role_of(line, key, shape);
  return line;
}

}  // namespace seabattle::reading
