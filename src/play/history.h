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

/// Those that the keeper has played, the latest first. `games` are oldest first. Statistics never
/// mix two of them.
std::vector<RuleSet> rule_sets_played(std::span<const Record> games);

/// Of the games under those rules, the most played first.
std::vector<OpponentStats> opponent_stats(std::span<const Record> games, const RuleSet& rules = {});

using TableRow = std::vector<Phrase>;

TableRow opponent_headings();
TableRow opponent_row(const OpponentStats& stats);

/// Whether a list of those games needs a column for their rules.
bool has_other_rules(std::span<const Record> games);

/// Without the date, which each face shows in its own local time.
TableRow game_headings(bool with_rules = false);
TableRow game_row(const Record& game, bool with_rules = false);

}  // namespace seabattle::play
