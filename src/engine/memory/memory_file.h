#pragma once

// The games played against one opponent, kept between runs. docs/strategy.md gives the format.

#include <optional>
#include <string>
#include <vector>

#include "base/result.h"
#include "engine/memory/past_game.h"

namespace seabattle {

inline constexpr int kMostRememberedGames = 200;

/// Oldest first. A file that is empty, or not there yet, holds none.
Result<std::vector<PastGame>> read_memory(const std::string& path);

/// Adds a game, and forgets the oldest if there are too many. Any number of processes may do so at
/// once. A file that `read_memory` refuses is left as it is.
std::optional<Problem> add_to_memory(const std::string& path, const PastGame& game);

}  // namespace seabattle
