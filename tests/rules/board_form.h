#pragma once

#include <sstream>
#include <string>
#include <vector>

#include "rules/reading/board_scanner.h"
#include "support/samples.h"

namespace seabattle::test {

inline constexpr std::string_view kTyped =
    "..o......."
    ".........."
    "....##...."
    "o........o"
    ".........."
    ".........."
    "......o..."
    "xx........"
    ".........."
    "..o....o..";

inline const std::vector<std::string> with_empty_cells{"", "o", "x", "#"};
inline const std::vector<std::string> with_spaces{" ", "o", "x", "#"};

inline std::vector<std::string> split_words(const std::string& text) {
  std::istringstream input(text);
  std::vector<std::string> words;
  for (std::string word; input >> word;) words.push_back(word);
  return words;
}

/// One way to write a board. In `before` and `after`, "@" stands for the row's label.
struct Form {
  std::string above;
  std::string before;
  std::string between = " ";
  std::string after;
  std::string below;
  std::vector<std::string> marks{".", "o", "x", "#"};
  std::string labels = "1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16";
  bool mirrored = false;
  bool upside_down = false;

  /// `kinds` are the board's marks, in the order of `marks`.
  std::string of(std::string_view board = kTyped, std::string_view kinds = ".ox#",
                 int width = 10) const {
    const int height = static_cast<int>(board.size()) / width;
    std::string text = above;
    for (int place = 0; place < height; ++place) {
      const int row = upside_down ? height - 1 - place : place;
      std::string line = before;
      for (int i = 0; i < width; ++i) {
        const char kind = board[(width * row) + (mirrored ? width - 1 - i : i)];
        line += (i == 0 ? "" : between) + marks[kinds.find(kind)];
      }
      line += after;
      while (line.find('@') != std::string::npos)
        line.replace(line.find('@'), 1, split_words(labels)[row]);
      text += line + "\n";
    }
    return text + below;
  }
};

inline std::string one_after_another(const std::string& first, const std::string& second) {
  return first + "\n" + second;
}

inline std::string said(const reading::BoardProblem& fault) {
  return fault.problem.text + (fault.advice ? " " + Voice::english().say(*fault.advice) : "");
}

/// Each position's marks, or its problem and advice.
inline std::vector<std::string> scanned(const std::string& text, std::string_view key = "",
                                        const RuleSet& rules = {}) {
  std::istringstream input(text);
  reading::BoardScanner scanner(
      input, key.empty() ? reading::MarkKey() : *reading::MarkKey::parse(key), rules);
  std::vector<std::string> found;
  while (const auto typed = scanner.next_position()) {
    found.push_back(*typed ? (*typed)->position.marks() : said(typed->error()));
  }
  return found;
}

}  // namespace seabattle::test
