#include "play/notation.h"

#include <cmath>

#include "base/percent.h"
#include "base/text.h"

namespace seabattle::play {
namespace {

std::string letter_of(const Labels& labels, int index, const Voice& language) {
  return encode_utf8(decode_utf8(labels.alphabet(language)).substr(index, 1));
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

std::string Labels::alphabet(const Voice& language) const {
  // The ten letters that players of this language write above the columns.
  return letters.empty() ? language.tr("ABCDEFGHIJ") : letters;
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
  std::vector<std::string> ten;
  for (const char32_t letter : decode_utf8(alphabet(language)))
    ten.push_back(encode_utf8({&letter, 1}));
  const auto name = [labels = *this, ten, language](Coordinates at) {
    if (labels.letters_name_rows) std::swap(at.column, at.row);
    // A letter and a number. The Cyrillic "З" beside a digit would pass for a 3.
    return language.tr("%1%2", ten.at(at.column), labels.first_number + at.row);
  };
  return {language.pattern, name, language.language};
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
