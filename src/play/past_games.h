#pragma once

// The expert's memory of a person. It has no store of its own, and is read from the history.

#include <string_view>
#include <vector>

#include "engine/memory/past_game.h"

namespace seabattle::play {

/// How far back in the history the expert looks, which bounds the cost of studying.
inline constexpr int kRecentGames = 200;

/// What the computer knew at the end of its games against the player of that name, oldest first.
/// `history` is the text of a record file, or its end. Games that began before the date `since`
/// are left out, and so are those with another board or fleet than the classic.
std::vector<PastGame> past_games(std::string_view history, std::string_view player,
                                 std::string_view since = {});

}  // namespace seabattle::play
