#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "submission/build_step.h"
#include "submission/recipes.h"

namespace seabattle::submission {

/// A way to build that gave no bot.
struct FailedWay {
  std::string title;
  Phrase why;
  std::string log;
};

struct Build {
  std::optional<Program> program;
  std::string way;                  ///< The title of the recipe that made it,
  std::string folder;               ///< and where that left it, inside the folder for builds.
  std::string rivals;               ///< Other programs that looked as likely, as a list for people.
  std::vector<FailedWay> failures;  ///< None, and no program, if there was nothing to build.
  std::vector<Phrase> notes;        ///< For the author.
  std::string missing_tool;         ///< If there is no program, this machine may be to blame.
};

/// Tries each way to build, until one gives a program that answers `Arrange!`. If none does, it
/// takes the likeliest program that was built, and leaves the diagnosis to the checker. Throws
/// `Stopped`.
Build build_bot(const Sources& sources, const fs::path& builds, const BuildSettings& settings,
                const platform::Stop& stop);

/// For a build that has rivals.
Phrase choice_note(const Build& build);

/// How to start the bot of a build that has one. It is not yet in the sandbox, but its interpreter
/// is the one that it will find there, if `sandboxed`.
arena::BotCommand command_of(const Build& build, const fs::path& builds, bool sandboxed);

}  // namespace seabattle::submission
