#include "rules/reading/shot_words.h"

#include <algorithm>
#include <array>

#include "base/phrase.h"
#include "base/text.h"

namespace seabattle::reading {
namespace {

// In the order of `Answer`.
constexpr std::array<std::u32string_view, 3> kAnswerSpellings{
    U" miss missed water мимо повз промах ",
    U" hit ранил ранен попал попадание поранив поранено влучив влучання ",
    U" sunk sank sink kill killed убил убит потопил потоплен вбив убив вбито убито потопив "
    U"потоплено "};

std::optional<int> place_on(const Axis& axis, const Mark& label) {
  const auto found = std::ranges::find(axis.labels, label, lower_case);
  if (found == axis.labels.end()) return std::nullopt;
  return static_cast<int>(found - axis.labels.begin());
}

bool has_ship_of(int length, const RuleSet& rules) {
  return std::ranges::count(rules.ships(), length) > 0;
}

Problem no_ship_of(const Phrase::Argument& length, const RuleSet& rules) {
  std::string lengths;
  for (const int each : rules.ships())
    lengths += (lengths.empty() ? "" : "-") + std::to_string(each);
  return problem("these rules have no ship of length %1; their ships are %2", length, lengths);
}

Result<general::Told> told_length(const Mark& digits, const RuleSet& rules) {
  const auto length = parse_number<std::uint8_t>(encode_utf8(digits));
  if (length && has_ship_of(*length, rules)) return general::Told{.length = length};
  return no_ship_of(printable(encode_utf8(digits), 12), rules);
}

Result<general::Told> told_letter(char32_t letter, const RuleSet& rules) {
  if (rules.tell() != Tell::ship) return problem("an answer names a ship only under tell=ship");
  const char last = ship_letter(rules.ship_count() - 1);
  if (letter < U'a' || letter > static_cast<char32_t>(last)) {
    return problem("these rules have no ship %1; their ships are a to %2",
                   in_quotes(encode_utf8({&letter, 1})), std::string{last});
  }
  return general::Told{.ship = static_cast<std::uint8_t>(letter - U'a')};
}

Result<general::Told> told_ends(std::span<const Mark> words, const BoardLabels& labels,
                                const RuleSet& rules) {
  const Result<general::Cell> one = cell_named(words[0], words[1], labels);
  if (!one) return one.error();
  const Result<general::Cell> other = cell_named(words[2], words[3], labels);
  if (!other) return other.error();
  const int across = std::abs(one->column() - other->column());
  const int down = std::abs(one->row() - other->row());
  if (across > 0 && down > 0) {
    return problem("%1 and %2 are not in one line, so they are no ship's ends", labels.name(*one),
                   labels.name(*other));
  }
  if (!has_ship_of(across + down + 1, rules)) return no_ship_of(across + down + 1, rules);
  return general::Told{.wreck = general::Ship::between(*one, *other)};
}

Result<general::Told> told_in(Answer answer, std::span<const Mark> words, const BoardLabels& labels,
                              const RuleSet& rules) {
  if (words.empty()) return general::Told();
  const bool kill = answer == Answer::kill;
  const Mark& first = words.front();
  if (words.size() == 1 && kill && is_digit(first.front())) return told_length(first, rules);
  if (words.size() == 1 && answer != Answer::miss && first.size() == 1 &&
      is_letter(first.front())) {
    return told_letter(first.front(), rules);
  }
  if (words.size() == 4 && kill && std::ranges::all_of(words, is_label)) {
    return told_ends(words, labels, rules);
  }
  Mark rest = first;
  for (const Mark& word : words.subspan(1)) rest += U' ' + word;
  return problem("%1 cannot follow that answer; a line holds one shot",
                 in_quotes(encode_utf8(rest), 30));
}

}  // namespace

Marks words_and_numbers(std::u32string_view text) {
  const Mark lower = lower_case(text) + U' ';
  Marks parts;
  for (std::size_t at = 0; at < lower.size(); ++at) {
    const bool number = is_digit(lower[at]);
    if (!number && !is_letter(lower[at])) continue;
    Mark& part = parts.emplace_back();
    for (; number ? is_digit(lower[at]) : is_letter(lower[at]); ++at) part += lower[at];
    if (part.size() == 2 && part.front() == U'0') part.erase(0, 1);
    // A spreadsheet may export 3 as 3.0.
    const bool as_float = number && lower.compare(at, 2, U".0") == 0 && !is_digit(lower[at + 2]);
    at = as_float ? at + 1 : at - 1;
  }
  return parts;
}

std::optional<Answer> answer_of_word(const Mark& word) {
  for (std::size_t i = 0; i < kAnswerSpellings.size(); ++i) {
    if (kAnswerSpellings[i].find(U' ' + word + U' ') != Mark::npos) return static_cast<Answer>(i);
  }
  return std::nullopt;
}

Result<general::Cell> cell_named(const Mark& first, const Mark& second, const BoardLabels& labels) {
  for (const auto& [across, down] : {std::pair(first, second), std::pair(second, first)}) {
    const std::optional<int> column = place_on(labels.columns(), across);
    const std::optional<int> row = place_on(labels.rows(), down);
    if (column && row) return general::Cell(*column, *row);
  }
  return problem("there is no cell %1; the board goes from %2 to %3",
                 in_quotes(encode_utf8(first + second)), labels.name({}),
                 labels.name({labels.shape.width - 1, labels.shape.height - 1}));
}

Result<general::Response> response_of(Answer answer, std::span<const Mark> rest,
                                      const BoardLabels& labels, const RuleSet& rules) {
  const Result<general::Told> told = told_in(answer, rest, labels, rules);
  if (!told) return told.error();
  return general::Response(answer, *told);
}

}  // namespace seabattle::reading
