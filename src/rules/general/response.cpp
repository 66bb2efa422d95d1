#include "rules/general/response.h"

#include <algorithm>

#include "base/phrase.h"
#include "base/split.h"
#include "base/text.h"

namespace seabattle::general {
namespace {

constexpr Names<Answer, 3> kAnswerWords{{"Miss", "Hit", "Kill"}};

/// Takes a cell such as "a5" off the front.
std::optional<Cell> take_cell(std::string_view& dense) {
  if (dense.empty()) return std::nullopt;
  const std::size_t end = std::min(dense.find_first_not_of("0123456789", 1), dense.size());
  const int column = dense[0] - 'a';
  const std::optional<int> row = parse_number<int>(dense.substr(1, end - 1));
  dense.remove_prefix(end);
  if (!row || !Cell::exists(column, *row)) return std::nullopt;
  return Cell(column, *row);
}

std::optional<Told> parse_told(std::string_view dense) {
  if (dense.empty()) return Told();
  if (const auto length = parse_number<std::uint8_t>(dense)) return Told{.length = length};
  if (dense.size() == 1 && dense[0] >= 'a' && dense[0] <= 'z') {
    return Told{.ship = static_cast<std::uint8_t>(dense[0] - 'a')};
  }
  const std::optional<Cell> one_end = take_cell(dense);
  const std::optional<Cell> other_end = take_cell(dense);
  if (!one_end || !other_end || !dense.empty()) return std::nullopt;
  const std::optional<Ship> wreck = Ship::between(*one_end, *other_end);
  return wreck ? std::optional(Told{.wreck = wreck}) : std::nullopt;
}

/// A response of the form that the rules ask for.
Response example(Answer answer, const RuleSet& rules) {
  const std::uint8_t length = rules.ships().back();
  if (answer != Answer::miss && rules.tell() == Tell::ship) return {answer, {.ship = 0}};
  if (answer != Answer::kill || rules.tell() == Tell::sunk) return answer;
  if (rules.tell() == Tell::length) return {answer, {.length = length}};
  return {answer, {.wreck = Ship({}, length, Direction::across)}};
}

}  // namespace

std::string to_string(const Response& response) {
  const auto& [length, wreck, ship] = response.told;
  std::string text(kAnswerWords[response.answer]);
  if (length) text += ' ' + std::to_string(*length);
  if (wreck) text += ' ' + to_string(wreck->origin()) + ' ' + to_string(wreck->tail());
  if (ship) text += {' ', ship_letter(*ship)};
  return text;
}

std::optional<Response> parse_response(std::string_view text) {
  std::string dense = lower_case(text);
  std::erase_if(dense, [](char c) { return c == ' ' || c == '\t'; });
  for (const Answer answer : {Answer::miss, Answer::hit, Answer::kill}) {
    const std::string_view word = kAnswerNames[answer];
    // Without a gap, "Hits" would be a hit on the ship s.
    const std::string_view after =
        trimmed(text).substr(std::min(word.size(), trimmed(text).size()));
    if (!dense.starts_with(word) || (!after.empty() && trimmed(after) == after)) continue;
    const std::optional<Told> told = parse_told(std::string_view(dense).substr(word.size()));
    if (told) return Response(answer, *told);
  }
  return std::nullopt;
}

std::optional<Problem> misfit(const Response& response, const RuleSet& rules) {
  const auto& [length, wreck, ship] = response.told;
  const Response proper = example(response.answer, rules);
  if (length.has_value() != proper.told.length.has_value() ||
      wreck.has_value() != proper.told.wreck.has_value() ||
      ship.has_value() != proper.told.ship.has_value()) {
    return problem("under tell=%1 the answer is like %2, not %3",
                   std::string(kTellNames[rules.tell()]), in_quotes(to_string(proper)),
                   in_quotes(to_string(response)));
  }
  const auto has_length = [&rules](int cells) {
    return std::ranges::count(rules.ships(), cells) > 0;
  };
  if ((length && !has_length(*length)) || (ship && *ship >= rules.ship_count()) ||
      (wreck && !(has_length(wreck->length()) && rules.has(wreck->tail())))) {
    return problem("%1 speaks of a ship that these rules do not have",
                   in_quotes(to_string(response)));
  }
  return std::nullopt;
}

}  // namespace seabattle::general
