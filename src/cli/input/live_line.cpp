#include "cli/input/live_line.h"

#include <algorithm>
#include <array>
#include <vector>

#include "base/phrase.h"
#include "base/text.h"
#include "words/words.h"

namespace seabattle::cli {
namespace {

using reading::Mark;

struct LiveWords {
  std::u32string_view spellings;
  LiveLine line;
};

constexpr std::array kLiveWords{
    LiveWords{U" miss missed мимо повз промах ", {.answer = Answer::miss}},
    LiveWords{U" hit ранил ранен попал попадание поранив поранено влучив влучання ",
              {.answer = Answer::hit}},
    LiveWords{
        U" sunk sank kill killed убил убит потопил потоплен вбив убив вбито потопив потоплено ",
        {.answer = Answer::kill}},
    LiveWords{U" clear unknown стереть стерти ", {}},
    LiveWords{U" undo назад отмена скасувати ", {LiveLine::Kind::undo}},
    LiveWords{U" new заново ", {LiveLine::Kind::new_board}},
    LiveWords{U" fleet флот ", {LiveLine::Kind::fleet}},
    LiveWords{U" help ", {LiveLine::Kind::help}},
    LiveWords{U" quit exit выход вихід ", {LiveLine::Kind::quit}}};

/// Runs of letters and runs of digits, in lower case. All else only parts them.
std::vector<Mark> words_and_numbers(std::string_view text) {
  std::vector<Mark> parts;
  char32_t last = U' ';
  for (const char32_t c : reading::lower_case(decode_utf8(text))) {
    const bool goes_on = reading::is_digit(c) ? reading::is_digit(last) : reading::is_letter(last);
    last = c;
    if (!reading::is_digit(c) && !reading::is_letter(c)) continue;
    if (!goes_on) parts.emplace_back();
    parts.back() += c;
  }
  return parts;
}

std::optional<int> place_on(const reading::Axis& axis, const Mark& label) {
  const auto* const found = std::ranges::find(axis.labels, label, reading::lower_case);
  if (found == axis.labels.end()) return std::nullopt;
  return static_cast<int>(found - axis.labels.begin());
}

/// The column comes first, unless only the other order makes sense.
Result<general::Cell> cell_named(const Mark& first, const Mark& second,
                                 const reading::BoardLabels& labels) {
  for (const auto& [across, down] : {std::pair(first, second), std::pair(second, first)}) {
    const std::optional<int> column = place_on(labels.columns(), across);
    const std::optional<int> row = place_on(labels.rows(), down);
    if (column && row) return general::Cell(*column, *row);
  }
  return Problem{"there is no cell " + in_quotes(encode_utf8(first + second)) +
                 "; the board goes from " + labels.name(general::Cell()) + " to " +
                 labels.name(general::Cell::from_index(general::Cell::kCount - 1)) +
                 ", and --labels chooses other letters or numbers"};
}

}  // namespace

Result<LiveLine> parse_live_line(std::string_view text, const reading::BoardLabels& labels) {
  const std::vector<Mark> parts = words_and_numbers(text);
  const auto* const words = std::ranges::find_if(kLiveWords, [&parts](const LiveWords& each) {
    return !parts.empty() && each.spellings.find(U' ' + parts.back() + U' ') != Mark::npos;
  });
  const bool is_known = words != kLiveWords.end();
  if (is_known && parts.size() == 1) return words->line;
  if (!is_known || parts.size() != 3 || words->line.kind != LiveLine::Kind::mark) {
    return Problem{in_quotes(trimmed(text)) +
                   " is not understood; type a cell and then miss, hit or sunk, or type help"};
  }
  const Result<general::Cell> cell = cell_named(parts[0], parts[1], labels);
  if (!cell) return cell.error();
  return LiveLine{.cell = *cell, .answer = words->line.answer};
}

Result<reading::BoardLabels> parse_labels(std::string_view text) {
  const Problem wrong{
      "is not A1 or A0, the same with a Cyrillic А, or ten letters and then 0 or 1"};
  const std::vector<Mark> parts = words_and_numbers(text);
  if (parts.size() != 2 || (parts[1] != U"0" && parts[1] != U"1")) return wrong;
  Mark letters = decode_utf8(text);  // They are shown in the case in which they were typed.
  std::erase_if(letters, [](char32_t c) { return !reading::is_letter(c); });
  if (parts[0] == U"a") letters = U"ABCDEFGHIJ";
  if (parts[0] == U"а") {
    const bool ukrainian = words::system_language() == words::Language::ukrainian;
    letters = ukrainian ? U"АБВГДЕЄЖЗИ" : U"АБВГДЕЖЗИК";
  }
  reading::Marks typed;
  for (const char32_t letter : letters) typed.push_back({letter});
  const auto columns = typed.size() == kBoardSize ? reading::axis_of(typed) : std::nullopt;
  if (!columns) return wrong;
  return reading::BoardLabels{columns, reading::numbered(parts[1] == U"0" ? 0 : 1)};
}

}  // namespace seabattle::cli
