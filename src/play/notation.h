#pragma once

// The names of cells, players, answers and figures.

#include <string>
#include <vector>

#include "base/phrase.h"
#include "engine/level.h"
#include "record/record.h"

namespace seabattle::play {

/// The letters and numbers along a field's edges.
struct Labels {
  /// If empty, those that the reader's language uses. A longer edge goes on with their alphabet.
  std::string letters;
  int first_number = 1;
  bool letters_name_rows = false;

  /// As in the bot protocol and in files.
  static Labels of_bots() { return {"ABCDEFGHIJ", 0}; }

  /// The letters of that board.
  std::string alphabet(const Voice& language, const RuleSet& rules) const;
  std::string column(int index, const Voice& language) const;
  std::string row(int index, const Voice& language) const;

  /// That language, naming cells by these labels.
  Voice voice(const Voice& language) const;

  friend bool operator==(const Labels&, const Labels&) = default;
};

/// The letters that a player may choose among for that board: Latin, Ukrainian and Russian.
std::vector<std::string> alphabets(const RuleSet& rules);

Phrase nothing();
/// Text that is the same in every language.
Phrase verbatim(const std::string& text);

Phrase level_name(Level level);
Phrase answer_name(Answer answer);
/// "sunk", "sunk: 3 cells", "sunk: A1–A3" or "hit: ship c".
Phrase response_name(const general::Response& response);
/// "A1–A3"
Phrase place_name(general::Ship ship);
/// "ship c"
Phrase ship_name(int number);
/// The parts with that text between them.
Phrase listed(const std::vector<Phrase>& parts, const char* separator = ", ");
Phrase cell_list(const std::vector<general::Cell>& cells);
Phrase percentage(double share);
Phrase with_one_decimal(double value);

/// Whether a history says that this player was the computer. A person may have a level's name.
bool is_computer(const Record& game, Side side);
Phrase player_name(const Record& game, Side side);
Phrase player_name(const std::string& name, bool is_computer);

}  // namespace seabattle::play
