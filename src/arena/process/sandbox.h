#pragma once

#include <filesystem>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "arena/process/bot_command.h"

namespace seabattle::arena {

struct SandboxLimits {
  /// Both for the address space of each process, and for the memory that they use together.
  std::size_t memory_bytes;
  int processes;  ///< Threads count too.
  long file_bytes;
  long scratch_bytes;  ///< For each folder that can be written.
  int open_files;      ///< For each process.
};

inline constexpr SandboxLimits kBotLimits{.memory_bytes = 1UL << 30U,
                                          .processes = 64,
                                          .file_bytes = 16L << 20U,
                                          .scratch_bytes = 64L << 20U,
                                          .open_files = 128};

inline constexpr SandboxLimits kBuildLimits{.memory_bytes = 2UL << 30U,
                                            .processes = 128,
                                            .file_bytes = 256L << 20U,
                                            .scratch_bytes = 256L << 20U,
                                            .open_files = 1024};

/// Rewrites commands to run under bubblewrap, where they see only the system's programs, their own
/// files and an empty /tmp.
class Sandbox {
 public:
  /// A bot in a folder of this name runs at the very path at which it was built.
  static constexpr std::string_view kBuiltFolderName = "bot";

  /// Tries it out. `hidden` are files that must not show even if they lie among the system's.
  static Result<Sandbox> open(const std::set<std::filesystem::path>& hidden);

  /// Looks only where a confined command does.
  static std::optional<std::string> find_program(const std::string& name);

  /// Its own files are read-only.
  BotCommand for_bot(const BotCommand& bot) const;

  /// Runs a shell script in a copy of the sources. The copy is in memory, and goes with the script.
  BotCommand for_build(const std::filesystem::path& sources, const std::string& script) const;

 private:
  explicit Sandbox(std::vector<std::string> isolation) : isolation_(std::move(isolation)) {}

  std::vector<std::string> isolation_;
};

/// Puts bots that a user named in the sandbox, unless one would see another, or one of the
/// `secrets`. It then gives the reason, and changes nothing.
[[nodiscard]] std::optional<Problem> confine(std::span<BotCommand> bots,
                                             const std::vector<std::string>& secrets);

}  // namespace seabattle::arena
