#include "rules/reading/marks.h"

#include <algorithm>
#include <array>

#include "base/phrase.h"
#include "base/text.h"

namespace seabattle::reading {
namespace {

// Both are in the order of `Meaning`, and in lower case.
constexpr std::array<std::u32string_view, 4> kUsualMarks{
    U".·∙⋅~_?-–—−0□▢☐◻⬜🟦🌊", U"o*•●○◦°øm⚪⭕м", U"xh+✕✖✗✘❌💥🔥р", U"#sk■█▪◼⬛💀☠у"};
constexpr std::array<std::u32string_view, 4> kUsualWords{
    U" unknown empty water неизвестно пусто невідомо ", U" miss missed мимо промах повз ",
    U" hit ранен ранил попал попадание поранено влучив влучання ",
    U" sunk kill killed убит убил потоплен вбито убито потоплено "};

Marks split_at(std::u32string_view text, char32_t separator) {
  Marks parts(1);
  for (const char32_t c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else if (c != U' ') {
      parts.back() += c;
    }
  }
  return parts;
}

Marks listed_marks(std::u32string_view text) {
  if (std::ranges::count(text, U',') == 3) return split_at(text, U',');
  Marks marks;
  if (text.size() == kStandardMarks.size()) {
    for (const char32_t c : text) marks.push_back(c == U' ' ? Mark() : Mark{c});
    return marks;
  }
  marks = split_at(text, U' ');
  std::erase(marks, Mark());
  return marks;
}

}  // namespace

Result<MarkKey> MarkKey::parse(std::string_view text) {
  const Marks marks = listed_marks(plain_characters(text));
  if (marks.size() != kStandardMarks.size()) {
    return problem("%1 is not four marks: give those for unknown, miss, hit and sunk, as in .ox#",
                   in_quotes(text));
  }
  MarkKey key;
  for (std::size_t i = 0; i < marks.size(); ++i) key.set(marks[i], static_cast<Meaning>(i));
  if (key.entries_.size() < marks.size()) return problem("%1 has one mark twice", in_quotes(text));
  return key;
}

void MarkKey::set(const Mark& mark, Meaning meaning) {
  std::erase_if(entries_, [&](const Entry& entry) { return entry.mark == mark; });
  entries_.push_back({mark, meaning});
}

std::optional<Meaning> MarkKey::find(std::u32string_view mark) const {
  for (const Entry& entry : entries_) {
    if (entry.mark == mark) return entry.meaning;
  }
  for (const Entry& entry : entries_) {
    if (without_lookalikes(entry.mark) == without_lookalikes(mark)) return entry.meaning;
  }
  for (const Entry& entry : entries_) {
    if (lower_case(without_lookalikes(entry.mark)) == lower_case(without_lookalikes(mark))) {
      return entry.meaning;
    }
  }
  return std::nullopt;
}

std::optional<Meaning> usual_meaning(std::u32string_view mark) {
  if (mark.empty()) return Meaning::unknown;
  if (mark.size() > 1) return meaning_of_word(mark);
  const char32_t c = lower_case(without_lookalikes(mark)).front();
  for (std::size_t i = 0; i < kUsualMarks.size(); ++i) {
    if (is_among(c, kUsualMarks[i])) return static_cast<Meaning>(i);
  }
  return std::nullopt;
}

std::optional<Meaning> meaning_of_word(std::u32string_view word) {
  if (word.size() < 3 || !is_letter(word.front())) return std::nullopt;
  const Mark spaced = U' ' + lower_case(word) + U' ';
  for (std::size_t i = 0; i < kUsualWords.size(); ++i) {
    if (kUsualWords[i].find(spaced) != std::u32string_view::npos) return static_cast<Meaning>(i);
  }
  return std::nullopt;
}

bool is_among(char32_t c, std::u32string_view set) {
  return set.find(c) != std::u32string_view::npos;
}

bool is_letter(char32_t c) {
  const bool accented_greek_or_cyrillic = c >= U'À' && c <= U'ӿ' && c != U'×' && c != U'÷';
  return (c >= U'a' && c <= U'z') || (c >= U'A' && c <= U'Z') || accented_greek_or_cyrillic;
}

bool is_digit(char32_t c) { return c >= U'0' && c <= U'9'; }

Mark lower_case(std::u32string_view text) {
  Mark lower(text);
  for (char32_t& c : lower) {
    if ((c >= U'A' && c <= U'Z') || (c >= U'А' && c <= U'Я')) c += 0x20;
    if (c >= U'Ѐ' && c <= U'Џ') c += 0x50;
    if (c == U'Ґ') c = U'ґ';
  }
  return lower;
}

Mark without_lookalikes(std::u32string_view mark) {
  Mark latin(mark);
  for (char32_t& c : latin) {
    if (c == U'о') c = U'o';
    if (c == U'О') c = U'O';
    if (c == U'х' || c == U'×') c = U'x';
    if (c == U'Х') c = U'X';
  }
  return latin;
}

std::u32string plain_characters(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  std::erase_if(characters, [](char32_t c) { return c == U'\uFE0E' || c == U'\uFE0F'; });
  for (char32_t& c : characters) {
    if (c >= U'！' && c <= U'～') c -= U'！' - U'!';
  }
  return characters;
}

}  // namespace seabattle::reading
