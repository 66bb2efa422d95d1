#include "rules/reading/typed_line.h"

#include <algorithm>

#include "base/text.h"

namespace seabattle::reading {
namespace {

constexpr std::u32string_view kSpaces = U" \u00A0\u2009\u202F\u200B\u3000\uFEFF\x1A";
constexpr std::u32string_view kUprights = U"│┃║¦";

bool is_separator(char32_t c, const MarkKey& key) {
  const bool usually =
      is_among(c, kSpaces) || is_among(c, U"\t|,;:()[]{}\"'`“”‘’") || is_box_rule(c);
  return usually && !key.find({&c, 1});
}

Marks marks_in(const std::u32string& word, const MarkKey& key) {
  const bool negative_number = word.size() == 2 && word[0] == U'-' && is_digit(word[1]);
  if (meaning_of_word(word) || key.find(word) || negative_number) return {word};
  Marks marks;
  for (const char32_t c : word) {
    // Editors and phones make one character of three dots.
    if (c == U'…') {
      marks.insert(marks.end(), 3, U".");
    } else {
      marks.push_back({c});
    }
  }
  return marks;
}

/// Markdown's "**10**".
std::u32string without_emphasis(const std::u32string& word) {
  const bool bold = word.size() >= 5 && word.size() <= 6 && word.starts_with(U"**") &&
                    word.ends_with(U"**") && (is_digit(word[2]) || is_letter(word[2]));
  return bold ? word.substr(2, word.size() - 4) : word;
}

std::vector<Word> words_in(const std::u32string& characters, const MarkKey& key) {
  std::vector<Word> words;
  bool in_word = false;
  for (std::size_t at = 0; at < characters.size(); ++at) {
    const bool quotes_mail = characters[at] == U'>' && words.empty();
    if (is_separator(characters[at], key) || quotes_mail) {
      in_word = false;
      continue;
    }
    if (!in_word) words.push_back({.at = at});
    in_word = true;
    words.back().text += characters[at];
  }
  return words;
}

/// The commonest that may be one. A bracket opens each cell of "[ ][x][ ]".
char32_t delimiter_of(const std::u32string& characters, const MarkKey& key) {
  char32_t delimiter = 0;
  std::ptrdiff_t most = 0;
  for (const char32_t c : std::u32string_view(U"|,;\t[")) {
    const std::ptrdiff_t count = std::ranges::count(characters, c);
    if (count <= most || !is_separator(c, key)) continue;
    delimiter = c;
    most = count;
  }
  return delimiter;
}

/// Drops the remarks that a spreadsheet may have beyond a row's label and cells. One that
/// speaks of marks stays, and so is refused, since it may be a legend.
void drop_remarks(TypedLine& line, Shape shape) {
  const bool one_row = std::ranges::count(line.characters, line.delimiter) < shape.cells() - 1;
  if (line.delimiter == 0 || line.words.empty() || !one_row) return;
  std::size_t end = line.words.front().at;
  for (int i = 0; i <= shape.width && end != Mark::npos; ++i)
    end = line.characters.find(line.delimiter, end + 1);
  const auto first =
      std::ranges::find_if(line.words, [&](const Word& word) { return word.at > end; });
  if (first == line.words.end() || std::ranges::count_if(first->text, is_letter) < 3) return;
  const auto names_meaning = [](const Word& word) {
    return meaning_of_word(word.text) || is_among(U'=', word.text);
  };
  if (std::none_of(first, line.words.end(), names_meaning))
    line.words.erase(first, line.words.end());
}

Marks split_into_fields(const TypedLine& line) {
  Marks fields(1);
  auto word = line.words.begin();
  for (std::size_t at = 0; at < line.characters.size(); ++at) {
    if (line.delimiter != 0 && line.characters[at] == line.delimiter) fields.emplace_back();
    if (word == line.words.end() || word->at != at) continue;
    fields.back() += word->text;
    ++word;
  }
  return fields;
}

/// The cells of "|  o   x   |", where spaces stand for empty cells and the frame shows how many.
std::optional<Marks> cells_in_frame(const std::u32string& characters, std::size_t width) {
  const std::size_t start = characters.find(U'|') + 1;
  const std::u32string inside = characters.substr(start, characters.rfind(U'|') - start);
  const bool spaced = inside.size() + 1 >= 2 * width && inside.size() <= (2 * width) + 1;
  if (inside.size() != width && !spaced) return std::nullopt;
  std::size_t margin = inside.size() > 2 * width ? 1 : 0;
  if (inside.size() == 2 * width) margin = inside.find_first_not_of(kSpaces) % 2;
  const std::size_t stride = spaced ? 2 : 1;
  Marks cells(width);
  for (std::size_t at = 0; at < inside.size(); ++at) {
    if (is_among(inside[at], kSpaces)) continue;
    if (at % stride != margin) return std::nullopt;
    cells[at / stride] = {inside[at]};
  }
  return cells;
}

Marks fields_in(const TypedLine& line, Shape shape) {
  Marks fields = split_into_fields(line);
  if (line.delimiter == U'|' && fields.size() == 3) {
    const std::optional<Marks> cells = cells_in_frame(line.characters, shape.width);
    if (!cells) return fields;
    fields.erase(fields.begin() + 1);
    fields.insert(fields.begin() + 1, cells->begin(), cells->end());
  }
  // What lies outside a row's frame is no cell.
  const bool framed = line.delimiter == U'|' && std::ssize(fields) >= shape.width + 2 &&
                      fields.front().empty() && fields.back().empty();
  const bool ends_list = line.delimiter == U',' && line.characters.find(U"],") != Mark::npos;
  if (framed || (ends_list && fields.back().empty())) fields.pop_back();
  if (framed || (line.delimiter == U'[' && fields.front().empty())) fields.erase(fields.begin());
  return fields;
}

}  // namespace

bool TypedLine::is_utf8() const { return !is_among(kReplacementCharacter, characters); }

TypedLine split_line(const LineReader::Line& line, const MarkKey& key, Shape shape) {
  TypedLine typed{line.number, line.too_long, plain_characters(line.text)};
  // Slashes may stand between the rows of a board on one line.
  const bool slashed = std::ssize(typed.characters) > shape.cells() && !key.find(U"/");
  for (char32_t& c : typed.characters) {
    if (is_among(c, kUprights)) c = U'|';
    if (slashed && c == U'/') c = U' ';
  }
  typed.words = words_in(typed.characters, key);
  for (Word& word : typed.words) {
    word.text = without_emphasis(word.text);
    word.marks = marks_in(word.text, key);
  }
  typed.delimiter = delimiter_of(typed.characters, key);
  drop_remarks(typed, shape);
  typed.fields = fields_in(typed, shape);
  return typed;
}

Marks marks_of(std::span<const Word> words) {
  Marks marks;
  for (const Word& word : words) marks.insert(marks.end(), word.marks.begin(), word.marks.end());
  return marks;
}

bool is_box_rule(char32_t c) { return c >= U'─' && c <= U'╿' && !is_among(c, kUprights); }

}  // namespace seabattle::reading
