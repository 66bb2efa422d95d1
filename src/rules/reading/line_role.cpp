#include "rules/reading/line_role.h"

#include <algorithm>

namespace seabattle::reading {
namespace {

// A row with a slip or two in it is still a row, and so gets a message about that slip.
constexpr std::size_t kNearlyARow = 8;

std::size_t count_distinct(std::span<const Mark> marks) {
  Marks seen;
  for (const Mark& mark : marks) {
    if (std::ranges::find(seen, mark) == seen.end()) seen.push_back(mark);
  }
  return seen.size();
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
bool is_prose(const Word& word, const MarkKey& key) {
  if (is_date(word)) return true;
  Marks letters;
  Marks foreign;
  for (const Mark& mark : word.marks) {
    if (mark.size() > 1 || !is_letter(mark.front())) continue;
    letters.push_back(mark);
    if (!is_known_mark(mark, key)) foreign.push_back(mark);
  }
  return letters.size() >= 3 && 2 * count_distinct(letters) > letters.size() &&
         count_distinct(foreign) >= 2;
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
  if (!stated || marks.size() != meanings.size() || count_distinct(marks) < marks.size()) return {};
  std::vector<std::pair<Mark, Meaning>> legend;
  legend.reserve(marks.size());
  for (std::size_t i = 0; i < marks.size(); ++i) legend.emplace_back(marks[i], meanings[i]);
  return legend;
}

/// The labels of a heading, whether they stand apart or are run together.
Marks labels_in(const TypedLine& line) {
  Marks labels;
  for (const Word& word : line.words) labels.push_back(word.text);
  if (labels.size() >= kBoardSize) return labels;
  labels = marks_of(line.words);
  if (labels.size() == kBoardSize + 1) {
    const Marks ten{U"1", U"0"};
    const auto found = std::ranges::search(labels, ten);
    if (found.empty()) return {};
    found.front() = U"10";
    labels.erase(found.begin() + 1);
  }
  return labels.size() == kBoardSize ? labels : Marks();
}

/// Sets the line's axis if it is a heading whose labels are in order.
void find_axis(Line& line) {
  const Marks labels = labels_in(line);
  if (labels.size() < kBoardSize || count_distinct(labels) < kBoardSize) return;
  for (auto first = std::ssize(labels) - kBoardSize; first >= 0 && !line.axis; --first) {
    line.first_word = first;
    line.axis = known_axis_of(std::span(labels).subspan(first, kBoardSize));
  }
  if (!line.axis && line.words.size() == kBoardSize) line.axis = axis_of(labels);
}

/// Ignoring a heading with a slip in it could mirror the board.
bool is_faulty_heading(const TypedLine& line) {
  Marks labels;
  for (const Word& word : line.words) {
    if (!is_label(word.text)) return false;
    const char32_t c = lower_case(word.text).front();
    const bool usual = is_digit(c) || (c >= U'a' && c <= U'k') || (c >= U'а' && c <= U'к');
    if (usual) labels.push_back(word.text);
  }
  return count_distinct(labels) >= kNearlyARow;
}

bool is_filler(const TypedLine& line, const Marks& marks) {
  if (marks.empty()) {
    return line.fields.size() >= kBoardSize && std::ranges::none_of(line.characters, is_box_rule);
  }
  return marks.size() == kBoardSize && count_distinct(marks) == 1 &&
         is_among(marks.front().front(), U"-_–—");
}

bool is_rule(const Marks& marks, const MarkKey& key) {
  const auto all_among = [&](std::u32string_view set) {
    return std::ranges::all_of(
        marks, [&](const Mark& mark) { return mark.size() == 1 && is_among(mark.front(), set); });
  };
  const bool board_sized = marks.size() == kBoardSize || marks.size() == Cell::kCount;
  const auto in_key = [&](const Mark& mark) { return key.find(mark).has_value(); };
  if (board_sized && std::ranges::all_of(marks, in_key)) return false;
  // A frame has a plus at each corner. Among ten dashes, any other plus is a hit.
  const bool has_plus = std::ranges::count(marks, Mark(U"+")) > 0;
  if (board_sized && has_plus && (marks.front() != U"+" || marks.back() != U"+")) return false;
  return all_among(U"+-=_–—") || (!board_sized && marks.size() > kBoardSize + 2 &&
                                  count_distinct(marks) == 1 && all_among(U"~*#"));
}

Role role_by_marks(const TypedLine& line, const Marks& marks, const MarkKey& key) {
  std::span<const Word> inner = line.words;
  if (is_label(inner.front().text)) inner = inner.subspan(1);
  if (!inner.empty() && is_label(inner.back().text)) inner = inner.first(inner.size() - 1);
  const bool few_kinds = count_distinct(marks_of(inner)) <= kStandardMarks.size();
  std::size_t known = 0;
  for (const Mark& mark : marks) known += is_known_mark(mark, key) ? 1 : 0;

  if (known >= Cell::kCount - kBoardSize && 2 * known > marks.size()) return Role::whole_board;
  if (std::ranges::any_of(line.words, [&](const Word& word) { return is_prose(word, key); })) {
    return Role::text;
  }
  if (marks.size() >= Cell::kCount / 2 || line.fields.size() == Cell::kCount) {
    return few_kinds || 2 * known >= marks.size() ? Role::whole_board : Role::text;
  }
  if (known >= kNearlyARow) return Role::row;
  if (line.fields.size() >= kBoardSize) {
    const bool short_cells = marks.size() <= line.words.size() + 2;
    return short_cells ? Role::row : Role::text;
  }
  if (marks.size() < kNearlyARow) return Role::fragment;
  return few_kinds ? Role::row : Role::text;
}

Role role_of(const Line& line, const MarkKey& key) {
  const Marks marks = marks_of(line.words);
  if (line.axis || is_faulty_heading(line)) return Role::heading;
  if (!line.legend.empty()) return Role::text;
  if (is_filler(line, marks)) return Role::filler;
  if (is_rule(marks, key)) return Role::gap;
  return role_by_marks(line, marks, key);
}

}  // namespace

Line classify(TypedLine typed, const MarkKey& key) {
  Line line{std::move(typed)};
  find_axis(line);
  // A row of words, such as "x,hit,,,miss,o,,,,", is no legend.
  if (line.fields.size() < kBoardSize || is_among(U'=', line.characters))
    line.legend = legend_in(line);
  line.role = role_of(line, key);
  return line;
}

}  // namespace seabattle::reading
