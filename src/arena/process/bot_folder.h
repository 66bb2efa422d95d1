#pragma once

#include <string>
#include <vector>

#include "arena/process/bot_command.h"

namespace seabattle::arena {

struct BotFolder {
  std::vector<BotCommand> bots;      ///< In the order of their names.
  std::vector<std::string> skipped;  ///< Each entry that is no bot, and why.
};

/// The bots in a folder, named after their files: programs, `.py`, `.jar` and `.java` files, and
/// folders that hold a program called `run`.
Result<BotFolder> read_bot_folder(const std::string& path);

}  // namespace seabattle::arena
