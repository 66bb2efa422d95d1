#pragma once

#include <string>
#include <vector>

#include "cli/input/bot_finder.h"

namespace seabattle::cli {

/// A tournament's bots, with unique names and their versions: the arguments, each a BOT or
/// NAME=BOT, and then those in the folder or archive, if one is named. Throws `UsageError`.
std::vector<arena::BotCommand> find_entrants(const std::vector<std::string>& arguments,
                                             const std::string& folder, int jobs,
                                             BotFinder& finder);

}  // namespace seabattle::cli
