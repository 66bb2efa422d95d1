#include "play/notation.h"

#include <array>
#include <cmath>

#include "base/percent.h"
#include "base/text.h"

namespace seabattle::play {
namespace {

constexpr std::array<std::u32string_view, 3> kLongestAlphabets{
    U"ABCDEFGHIJKLMNOP", U"АБВГДЕЄЖЗИІКЛМНО", U"АБВГДЕЖЗИКЛМНОПР"};

/// One for each column of the largest board.
std::u32string all_letters(const Labels& labels, const Voice& language) {
  // The ten letters that players of this language write above the columns.
  std::u32string letters =
      decode_utf8(labels.letters.empty() ? language.tr("ABCDEFGHIJ") : labels.letters);
  const std::u32string usual = decode_utf8(language.tr("ABCDEFGHIJ"));
  const std::u32string start = usual.starts_with(letters) ? usual : letters;
  for (const std::u32string_view alphabet : kLongestAlphabets) {
    if (alphabet.starts_with(start)) return std::u32string(alphabet);
  }
  // Letters of the player's own go on with Latin ones that they have not used.
  for (char32_t next = U'A'; std::ssize(letters) < general::kLargestSide; ++next) {
    if (letters.find(next) == std::u32string::npos) letters += next;
  }
  return letters;
}

std::string letter_of(const Labels& labels, int index, const Voice& language) {
  return encode_utf8(all_letters(labels, language).substr(index, 1));
}

Phrase computer_name(Level level) {
  switch (level) {
    case Level::easy: return phrase("Computer (easy)");
    case Level::medium: return phrase("Computer (medium)");
    case Level::hard: return phrase("Computer (hard)");
    case Level::expert: break;
  }
  return phrase("Computer (expert)");
}

}  // namespace

std::string Labels::alphabet(const Voice& language, const RuleSet& rules) const {
  const int count = letters_name_rows ? rules.height() : rules.width();
  return encode_utf8(all_letters(*this, language).substr(0, count));
}

std::string Labels::column(int index, const Voice& language) const {
  return letters_name_rows ? std::to_string(first_number + index)
                           : letter_of(*this, index, language);
}

std::string Labels::row(int index, const Voice& language) const {
  return letters_name_rows ? letter_of(*this, index, language)
                           : std::to_string(first_number + index);
}

Voice Labels::voice(const Voice& language) const {
  if (*this == of_bots()) return {language.pattern, Voice::english().cell, language.language};
  std::vector<std::string> each;
  for (const char32_t letter : all_letters(*this, language))
    each.push_back(encode_utf8({&letter, 1}));
  const auto name = [labels = *this, each, language](Coordinates at) {
    if (labels.letters_name_rows) std::swap(at.column, at.row);
    // A letter and a number. The Cyrillic "З" beside a digit would pass for a 3.
    return language.tr("%1%2", each.at(at.column), labels.first_number + at.row);
  };
  return {language.pattern, name, language.language};
}

std::vector<std::string> alphabets(const RuleSet& rules) {
  std::vector<std::string> all;
  for (const std::u32string_view alphabet : kLongestAlphabets) {
    const std::string letters = encode_utf8(alphabet.substr(0, rules.width()));
    // On a narrow board the Ukrainian and the Russian letters are the same.
    if (all.empty() || all.back() != letters) all.push_back(letters);
  }
  return all;
}

Phrase nothing() { return joined({}); }
Phrase verbatim(const std::string& text) { return joined({text}); }

Phrase level_name(Level level) {
  switch (level) {
    case Level::easy: return phrase("Easy");
    case Level::medium: return phrase("Medium");
    case Level::hard: return phrase("Hard");
    case Level::expert: break;
  }
  return phrase("Expert");
}

Phrase answer_name(Answer answer) {
  if (answer == Answer::miss) return phrase("miss");
  return answer == Answer::hit ? phrase("hit") : phrase("sunk");
}

Phrase response_name(const general::Response& response) {
  const auto& [length, wreck, ship] = response.told;
  const Phrase answer = answer_name(response.answer);
  if (length) return joined({answer, ": ", phrase("%n cell(s)", *length)});
  if (wreck) return joined({answer, ": ", place_name(*wreck)});
  return ship ? joined({answer, ": ", ship_name(*ship)}) : answer;
}

Phrase place_name(general::Ship ship) {
  return ship.length() == 1 ? joined({ship.origin()}) : joined({ship.origin(), "–", ship.tail()});
}

Phrase ship_name(int number) { return phrase("ship %1", std::string{ship_letter(number)}); }

Phrase listed(const std::vector<Phrase>& parts, const char* separator) {
  Phrase all = nothing();
  for (const Phrase& part : parts) {
    if (!all.arguments.empty()) all.arguments.emplace_back(separator);
    all.arguments.emplace_back(part);
  }
  return all;
}

Phrase cell_list(const std::vector<general::Cell>& cells) {
  std::vector<Phrase> names;
  names.reserve(cells.size());
  for (const general::Cell cell : cells) names.push_back(joined({cell}));
  return listed(names);
}

Phrase percentage(double share) { return verbatim(percent(share) + '%'); }

Phrase with_one_decimal(double value) {
  const long long tenths = std::llround(value * 10);
  const long long size = std::abs(tenths);
  return joined({tenths < 0 ? "-" : "", phrase("%1.%2", size / 10, size % 10)});
}

bool is_computer(const Record& game, Side side) {
  return game.keeper == side.other() && !game.remote_opponent &&
         kLevelNames.find(game.players[side]);
}

Phrase player_name(const Record& game, Side side) {
  return player_name(game.players[side], is_computer(game, side));
}

Phrase player_name(const std::string& name, bool is_computer) {
  constexpr std::size_t kLongestShown = 40;
  const std::optional<Level> level = is_computer ? kLevelNames.find(name) : std::nullopt;
  return level ? computer_name(*level) : verbatim(printable(name, kLongestShown));
}

}  // namespace seabattle::play
