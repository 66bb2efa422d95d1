#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "arena/process/bot_command.h"

namespace seabattle::arena {

struct SandboxLimits {
  /// Both for the address space of each process, and for the memory that they use together.
  static constexpr long kMemoryBytes = 1L << 30U;
  static constexpr int kProcesses = 64;  ///< Threads count too.
  static constexpr long kFileBytes = 16L << 20U;
  static constexpr long kScratchBytes = 64L << 20U;
  static constexpr int kOpenFiles = 128;  ///< For each process.
};

/// Rewrites each command to run under bubblewrap, where it sees only the system's programs, its own
/// files (read-only) and an empty /tmp. `secrets` are further files that no bot may see. Gives the
/// reason, and changes nothing, if that cannot be done.
[[nodiscard]] std::optional<Problem> confine(std::span<BotCommand> bots,
                                             const std::vector<std::string>& secrets);

}  // namespace seabattle::arena
