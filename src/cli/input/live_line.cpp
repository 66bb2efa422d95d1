#include "cli/input/live_line.h"

#include <array>
#include <span>

#include "base/text.h"
#include "rules/reading/shot_words.h"
#include "words/words.h"

namespace seabattle::cli {
namespace {

using reading::Mark;

struct LiveWords {
  std::u32string_view spellings;
  LiveLine::Kind kind;
};

constexpr std::array kLiveWords{LiveWords{U" clear unknown стереть стерти ", LiveLine::Kind::mark},
                                LiveWords{U" undo назад отмена скасувати ", LiveLine::Kind::undo},
                                LiveWords{U" new заново ", LiveLine::Kind::new_board},
                                LiveWords{U" fleet флот ", LiveLine::Kind::fleet},
                                LiveWords{U" shots salvo залп ", LiveLine::Kind::shots},
                                LiveWords{U" help ", LiveLine::Kind::help},
                                LiveWords{U" quit exit выход вихід ", LiveLine::Kind::quit}};

std::optional<LiveLine::Kind> kind_of_word(const Mark& word) {
  if (reading::answer_of_word(word)) return LiveLine::Kind::mark;
  for (const LiveWords& each : kLiveWords) {
    if (each.spellings.find(U' ' + word + U' ') != Mark::npos) return each.kind;
  }
  return std::nullopt;
}

Result<LiveLine> salvo_line(std::span<const Mark> rest, const RuleSet& rules) {
  if (rules.turn() != Turn::salvo) return Problem{"only turn=salvo has several shots at once"};
  const int shots = rest.size() == 1 ? parse_number<int>(encode_utf8(rest[0])).value_or(0) : 0;
  if (shots < 1 || shots > rules.ship_count()) {
    return Problem{"type shots and then a number from 1 to " + std::to_string(rules.ship_count())};
  }
  return LiveLine{.kind = LiveLine::Kind::shots, .shots = shots};
}

}  // namespace

Result<LiveLine> parse_live_line(std::string_view text, const reading::BoardLabels& labels,
                                 const RuleSet& rules) {
  const Problem strange{in_quotes(trimmed(text)) +
                        " is not understood; type a cell and then miss, hit or sunk, or type help"};
  const reading::Marks parts = reading::words_and_numbers(decode_utf8(text));
  const bool names_cell = parts.size() >= 3 && kind_of_word(parts[2]) == LiveLine::Kind::mark &&
                          !kind_of_word(parts[0]);
  const std::span<const Mark> words = std::span(parts).subspan(names_cell ? 2 : 0);
  const std::optional<LiveLine::Kind> kind = words.empty() ? std::nullopt : kind_of_word(words[0]);
  if (!kind) return strange;
  if (kind == LiveLine::Kind::shots) return salvo_line(words.subspan(1), rules);

  LiveLine line{*kind};
  if (names_cell) {
    const Result<general::Cell> cell = reading::cell_named(parts[0], parts[1], labels);
    if (!cell)
      return Problem{cell.error().text + ", and --labels chooses other letters or numbers"};
    line.cell = *cell;
  }
  if (const std::optional<Answer> answer = reading::answer_of_word(words[0])) {
    const auto response = reading::response_of(*answer, words.subspan(1), labels, rules);
    if (!response) return response.error();
    line.response = *response;
  } else if (words.size() > 1) {
    return strange;
  }
  return line;
}

Result<reading::BoardLabels> parse_labels(std::string_view text, const RuleSet& rules) {
  const Problem wrong{"is not A1 or A0, the same with a Cyrillic А, or " +
                      counted(rules.width(), "letter") + " and then 0 or 1"};
  const reading::Marks parts = reading::words_and_numbers(decode_utf8(text));
  if (parts.size() != 2 || (parts[1] != U"0" && parts[1] != U"1")) return wrong;
  reading::BoardLabels labels = reading::plain_labels(rules, parts[1] == U"0" ? 0 : 1);
  if (parts[0] == U"a") return labels;

  Mark letters = decode_utf8(text);  // They are shown in the case in which they were typed.
  std::erase_if(letters, [](char32_t c) { return !reading::is_letter(c); });
  if (parts[0] == U"а") {
    const bool ukrainian = words::system_language() == words::Language::ukrainian;
    letters = Mark(ukrainian ? U"АБВГДЕЄЖЗИІКЛМНО" : U"АБВГДЕЖЗИКЛМНОПР", rules.width());
  }
  if (std::ssize(letters) != rules.width()) return wrong;
  labels.typed_columns = reading::axis_of(reading::lettered(letters).labels);
  if (!labels.typed_columns) return wrong;
  return labels;
}

}  // namespace seabattle::cli
