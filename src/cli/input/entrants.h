#pragma once

#include <string>
#include <vector>

#include "arena/process/bot_command.h"

namespace seabattle::cli {

/// A tournament's bots, with unique names: the arguments, each a BOT or NAME=BOT, and then those in
/// the folder, if one is named. Throws `UsageError`.
std::vector<arena::BotCommand> find_entrants(const std::vector<std::string>& arguments,
                                             const std::string& folder);

}  // namespace seabattle::cli
