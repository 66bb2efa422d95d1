#pragma once

// The tables of a list of games.

#include <span>
#include <string>
#include <vector>

#include "play/notation.h"

namespace seabattle::play {

/// How the keeper of a history has done against one opponent.
struct OpponentStats {
  std::string opponent;
  bool is_computer = false;
  int games = 0;
  int wins = 0;
  int losses = 0;
  /// In each game won by sinking the whole fleet, and without the hint.
  std::vector<int> misses;
};

/// The most played first.
std::vector<OpponentStats> opponent_stats(std::span<const Record> games);

using TableRow = std::vector<Phrase>;

TableRow opponent_headings();
TableRow opponent_row(const OpponentStats& stats);

/// Without the date, which each face shows in its own local time.
TableRow game_headings();
TableRow game_row(const Record& game);

}  // namespace seabattle::play
