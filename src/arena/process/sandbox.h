#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/process/bot_command.h"

namespace seabattle::arena {

/// For each process of a bot, except `kProcesses` and `kScratchBytes`, which are for the whole bot.
struct SandboxLimits {
  static constexpr long kMemoryBytes = 1L << 30U;
  static constexpr int kProcesses = 64;  ///< Threads count too.
  static constexpr long kFileBytes = 16L << 20U;
  static constexpr long kScratchBytes = 64L << 20U;
  static constexpr int kOpenFiles = 128;
};

/// Rewrites each command to run under bubblewrap, where it sees only the system's programs, its own
/// files (read-only) and an empty /tmp. `secrets` are further files that no bot may see. Gives the
/// reason, and changes nothing, if that cannot be done.
[[nodiscard]] std::optional<Problem> confine(std::span<BotCommand> bots,
                                             const std::vector<std::string>& secrets);

}  // namespace seabattle::arena
