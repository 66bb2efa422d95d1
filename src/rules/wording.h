#pragma once

#include <array>
#include <string>
#include <string_view>

#include "base/result.h"
#include "base/text.h"

namespace seabattle {

/// "two ships of 4 cells; one is allowed".
inline Problem wrong_count(int found, int length, int proper, std::string_view verb) {
  const auto in_words = [](int number) {
    constexpr std::array kWords{"no",   "one", "two",   "three", "four",
                                "five", "six", "seven", "eight", "nine"};
    return number < std::ssize(kWords) ? std::string(kWords[number]) : std::to_string(number);
  };
  return {in_words(found) + (found > 1 ? " ships of " : " ship of ") + counted(length, "cell") +
          "; " + in_words(proper) + (proper == 1 ? " is " : " are ") + std::string(verb)};
}

}  // namespace seabattle
