#include "rules/reading/shot_list.h"

#include <algorithm>

#include "base/text.h"
#include "rules/reading/shot_words.h"

namespace seabattle::reading {
namespace {

bool is_number(const Mark& word) { return is_digit(word.front()); }
bool is_lone_letter(const Mark& word) { return word.size() == 1 && !is_number(word); }

bool starts_with_cell(std::span<const Mark> words) {
  return words.size() >= 2 && ((is_lone_letter(words[0]) && is_number(words[1])) ||
                               (is_number(words[0]) && is_lone_letter(words[1])));
}

/// Also the letter that a board would have in the cell, such as M or H.
std::optional<Answer> answer_in_list(const Mark& word) {
  if (!is_lone_letter(word)) return answer_of_word(word);
  const std::optional<Meaning> meaning = usual_meaning(word);
  if (meaning == Meaning::miss) return Answer::miss;
  if (meaning == Meaning::hit) return Answer::hit;
  return meaning == Meaning::sunk ? std::optional(Answer::kill) : std::nullopt;
}

/// "miss C1", "kill 2 F3" and "kill F3 2" get their cell first.
void put_cell_first(Marks& words) {
  if (words.size() < 3 || words.size() > 4 || !answer_of_word(words[0])) return;
  for (auto cell = words.end() - 2; cell != words.begin(); --cell) {
    if (!is_lone_letter(cell[0]) || !is_number(cell[1])) continue;
    std::rotate(words.begin(), cell, cell + 2);
    return;
  }
}

/// Without a comment after the shot, and without the line's number before it.
Marks words_of_shot(const Line& line) {
  const std::u32string_view text = line.characters;
  const std::size_t comment = std::min(text.find(U" # "), text.find(U" //"));
  Marks words = words_and_numbers(text.substr(0, comment));
  const bool numbered = words.size() >= 3 && is_number(words[0]) &&
                        (starts_with_cell(std::span(words).subspan(1)) || answer_of_word(words[1]));
  if (numbered) words.erase(words.begin());
  put_cell_first(words);
  return words;
}

/// A row may have words for marks, or a label and then letters.
bool could_be_row(const Line& line, Shape shape) {
  if (line.role != Role::row && line.role != Role::whole_board) return false;
  const Marks marks = marks_of(std::span(line.words).subspan(line.words.empty() ? 0 : 1));
  const bool all_marks =
      std::ranges::all_of(marks, [](const Mark& mark) { return usual_meaning(mark).has_value(); });
  const bool spreadsheet = std::ssize(line.fields) >= shape.width;
  return all_marks && (spreadsheet || std::ssize(marks) >= shape.width - 1);
}

/// People switch keyboard layouts in mid-game, so one Latin column makes all of them Latin.
bool has_latin_columns(std::span<const Marks> shots) {
  const auto is_latin = [](const Marks& words) {
    return !starts_with_cell(words) || std::max(words[0].front(), words[1].front()) <= U'z';
  };
  return std::ranges::any_of(
             shots,
             [&](const Marks& words) { return starts_with_cell(words) && is_latin(words); }) ||
         std::ranges::all_of(shots, is_latin);
}

void respell_in_latin(Marks& words) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    const Mark look = look_of(words[i]);
    const bool is_answer = i == 2;
    if (!is_answer && is_lone_letter(words[i]) && is_lone_letter(look)) words[i] = look;
  }
}

/// The first alphabet that has every cell, or else the first that has the most.
Axis cyrillic_columns(std::span<const Marks> shots, BoardLabels labels) {
  std::vector<Axis> axes = usual_axes(labels.shape.width);
  std::erase_if(axes, [](const Axis& axis) { return axis.labels.front().front() <= U'z'; });
  return std::ranges::max(axes, {}, [&](const Axis& axis) {
    labels.typed_columns = axis;
    return std::ranges::count_if(shots, [&](const Marks& words) {
      return starts_with_cell(words) && cell_named(words[0], words[1], labels);
    });
  });
}

/// What to do about a cell that is off the board.
Phrase advice_on_cell(const Marks& words, const RuleSet& rules, int first_row) {
  const Mark other_end = first_row == 0 ? numbered(rules.height(), 1).labels.front() : U"0";
  if (words[0] != other_end && words[1] != other_end) return phrase("--rules gives other boards.");
  return first_row == 0 ? phrase("If your rows count from 1, add --first-row 1.")
                        : phrase("If your rows count from 0, leave out --first-row.");
}

/// Adds the shots of one list to a position.
class ListReader {
 public:
  ListReader(const RuleSet& rules, BoardLabels labels, int first_row)
      : typed_{general::Position(rules), std::move(labels)}, first_row_(first_row) {}

  std::optional<BoardProblem> read(const Line& line, const Marks& words) {
    const RuleSet& rules = typed_.position.rules();
    const auto refusal = [&](const Problem& cause, std::optional<Phrase> advice = {}) {
      return BoardProblem{at_line(line.number, cause).problem, std::move(advice)};
    };
    if (!starts_with_cell(words) || words.size() < 3) {
      const bool is_text = !words.empty() && words.front().size() > 2;
      return refusal(problem("%1 is not a cell and then an answer, such as %2",
                             in_quotes(trimmed(encode_utf8(line.characters)), 30),
                             in_quotes(typed_.labels.name({2, 1}) + " Miss")),
                     is_text ? std::optional(phrase("A blank line ends a list.")) : std::nullopt);
    }
    const std::optional<Answer> answer = answer_in_list(words[2]);
    if (!answer) {
      return refusal(problem("%1 is not an answer; use Miss, Hit or Kill",
                             in_quotes(encode_utf8(words[2]), 30)));
    }
    const Result<general::Cell> cell = cell_named(words[0], words[1], typed_.labels);
    if (!cell) return refusal(cell.error(), advice_on_cell(words, rules, first_row_));
    const auto response = response_of(*answer, std::span(words).subspan(3), typed_.labels, rules);
    if (!response) return refusal(response.error());

    if (typed_.position.fired().contains(*cell)) {
      return refusal(problem("%1 was fired at before, on line %2", typed_.labels.name(*cell),
                             line_of_[*cell]));
    }
    if (typed_.position.all_sunk()) {
      return refusal(problem("this shot comes after the last ship, which sank on line %1",
                             line_of_[typed_.list.back().cell]),
                     phrase("A blank line ends a list."));
    }
    typed_.position.record(*cell, *response);
    typed_.list.push_back({*cell, *response});
    line_of_[*cell] = line.number;
    return std::nullopt;
  }

  const TypedPosition& typed() const { return typed_; }

 private:
  TypedPosition typed_;
  int first_row_;
  general::PerCell<long long> line_of_;
};

}  // namespace

bool is_shot(const Line& line, Shape shape) {
  const Marks words = words_of_shot(line);
  if (words.size() < 3 || !starts_with_cell(words) || is_aside_in_list(line)) return false;
  // "8 x hit" is a row with empty cells.
  if (is_number(words[0]) && usual_meaning(words[1]) && is_label(line.words.front().text))
    return false;
  if (!answer_of_word(words[2])) {
    return answer_in_list(words[2]) && is_lone_letter(words[0]) && line.role == Role::fragment;
  }
  // "A,0,miss," is a shot even where it is as wide as a row.
  const bool only_words = std::ranges::all_of(line.words, [](const Word& word) {
    return is_letter(word.text.front()) || is_digit(word.text.front());
  });
  const bool in_protocol_order = is_lone_letter(words[0]) && words.size() == 3 && only_words;
  return in_protocol_order || !could_be_row(line, shape);
}

bool is_nearly_shot(const Line& line, Shape shape) {
  if (line.words.empty() || is_aside_in_list(line) || !line.legend.empty()) return false;
  if (line.role == Role::heading || could_be_row(line, shape)) return false;
  const Marks words = words_of_shot(line);
  if (words.size() < 2 || words.size() > 4) return false;
  if (starts_with_cell(words) && is_lone_letter(words[0])) {
    const bool has_word = words.size() > 2 && words[2].size() > 1 && !is_number(words[2]);
    const bool on_board = static_cast<bool>(cell_named(words[0], words[1], {.shape = shape}));
    return on_board && (has_word || (words.size() == 2 && marks_of(line.words).size() <= 3));
  }
  const auto answer = std::ranges::find_if(
      words, [](const Mark& word) { return answer_of_word(word).has_value(); });
  const auto is_short = [](const Mark& word) { return word.size() <= 2; };
  return answer != words.begin() && answer != words.end() &&
         std::all_of(words.begin(), answer, is_short);
}

bool is_aside_in_list(const Line& line) {
  const auto of_table = [](char32_t c) { return c == U'|' || c == U'+' || is_box_rule(c); };
  if (line.role == Role::gap && std::ranges::any_of(line.characters, of_table)) return true;
  const std::size_t start =
      std::min(line.characters.find_first_not_of(U" \t"), line.characters.size());
  const std::u32string_view text = std::u32string_view(line.characters).substr(start);
  const bool line_number = text.size() > 1 && is_digit(text[1]);
  return (text.starts_with(U'#') && !line_number) || text.starts_with(U"//");
}

bool ends_list(const Line& line) {
  return (line.role == Role::gap || line.role == Role::filler) && !is_aside_in_list(line);
}

Result<TypedPosition, BoardProblem> position_in_list(std::span<const Line> lines,
                                                     const RuleSet& rules, int first_row) {
  std::vector<Marks> shots;
  for (const Line& line : lines) shots.push_back(words_of_shot(line));
  BoardLabels labels = plain_labels(rules, first_row);
  const bool latin = has_latin_columns(shots);
  if (latin) {
    std::ranges::for_each(shots, respell_in_latin);
  } else {
    labels.typed_columns = cyrillic_columns(shots, labels);
  }

  ListReader reader(rules, labels, first_row);
  for (std::size_t i = 0; i < lines.size(); ++i) {
    if (std::optional<BoardProblem> wrong = reader.read(lines[i], shots[i])) return *wrong;
  }
  TypedPosition typed = reader.typed();
  if (!latin) {
    Mark letters;
    for (const Mark& label : labels.typed_columns->labels) letters += label;
    typed.assumption = phrase("Read the columns as %1.", encode_utf8(letters));
  }
  return typed;
}

}  // namespace seabattle::reading
