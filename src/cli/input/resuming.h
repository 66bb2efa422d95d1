#pragma once

// Going on with a tournament from its record, when its bots may have changed.

#include <set>
#include <string>

#include "arena/tournament/tournament.h"

namespace seabattle::cli {

/// What the organiser has said about changed bots, by their names.
struct Changes {
  std::set<std::string> replaced;
  std::set<std::string> kept;
};

/// Notes the games that still count, and gives how many are a replaced bot's. Throws `UsageError`
/// if the record is another tournament's, or if a bot has changed and nothing was said about it.
int note_played_games(const std::string& path, const Changes& changes,
                      arena::Tournament& tournament);

/// Moves a replaced bot's games to another record beside this one, and gives its path. The caller
/// must be the only writer, and must open the record again.
std::string set_aside_replaced_games(const std::string& path, const Changes& changes,
                                     const arena::Tournament& tournament);

}  // namespace seabattle::cli
