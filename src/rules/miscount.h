#pragma once

#include <array>

#include "base/phrase.h"

namespace seabattle {

/// "two ships of 4 cells; one is allowed", or with too few, "... is needed".
inline Problem miscount(int found, int length, int proper) {
  const auto in_words = [](int number) -> Phrase::Argument {
    const std::array words{phrase("no"),    phrase("one"),  phrase("two"), phrase("three"),
                           phrase("four"),  phrase("five"), phrase("six"), phrase("seven"),
                           phrase("eight"), phrase("nine")};
    if (number < std::ssize(words)) return words[number];
    return number;
  };
  const Phrase ships = found > 1 ? phrase("%1 ships of %n cell(s)", in_words(found), length)
                                 : phrase("%1 ship of %n cell(s)", in_words(found), length);
  if (found > proper) {
    return proper == 1 ? problem("%1; one is allowed", ships)
                       : problem("%1; %2 are allowed", ships, in_words(proper));
  }
  return proper == 1 ? problem("%1; one is needed", ships)
                     : problem("%1; %2 are needed", ships, in_words(proper));
}

}  // namespace seabattle
