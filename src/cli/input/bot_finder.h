#pragma once

#include <memory>
#include <optional>
#include <string>

#include "command_line/usage.h"
#include "submission/builder.h"
#include "submission/unpacker.h"

namespace seabattle::cli {

/// Source code that was named as a bot does not build.
class BuildFailure : public UsageError {
 public:
  BuildFailure(std::string its_name, submission::Build its_build);

  /// Each way that was tried, with what it printed.
  std::string account(const Voice& voice) const;

  std::string name;
  submission::Build build;
};

/// Finds the bot that an argument names, and builds it if it is source code. What it built lasts
/// as long as it does.
class BotFinder {
 public:
  struct Found {
    arena::BotCommand bot;  ///< Not yet in the sandbox.
    bool is_named = false;  ///< The user chose its name.
  };

  /// Notes about a build go to standard error, in that voice.
  explicit BotFinder(bool sandboxed, Voice voice = Voice::english());

  /// Takes BOT or NAME=BOT. Throws `UsageError`, and `Stopped` on a signal during a build.
  Found find(const std::string& text);

  /// Whether the file or folder is source code, and not ready to run.
  static bool needs_building(const std::filesystem::path& path);

  bool is_sandboxed() const { return sandboxed_; }

  /// An empty folder for one submission's files or builds.
  std::filesystem::path new_folder();

  /// Builds the files in `builds`, which `new_folder` gave. Any thread may call it. Throws
  /// `BuildFailure`, and gives nothing if there is no program among them.
  std::optional<arena::BotCommand> build(submission::Unpacker& files, const std::string& name,
                                         const std::filesystem::path& builds,
                                         const platform::Stop& stop) const;

 private:
  arena::BotCommand find_unnamed(const std::string& text);

  bool sandboxed_;
  Voice voice_;
  std::optional<arena::Sandbox> sandbox_;
  std::optional<submission::ScratchFolder> scratch_;
  int folders_ = 0;
};

}  // namespace seabattle::cli
