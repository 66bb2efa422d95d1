#pragma once

// The ways in which a submission might be built.

#include <string>
#include <vector>

#include "submission/script.h"
#include "submission/sources.h"

namespace seabattle::submission {

/// How to start something that was built. Its paths are relative, so that it can be stored.
struct Program {
  std::string title;
  std::string interpreter;  ///< A system program, or empty if the first word is the program.
  std::vector<std::string> words;
  std::string folder;  ///< Where it starts, inside the submission.
  std::vector<std::string> variables;
  bool is_unlikely = false;  ///< It looks like a test or a tool, and not like the bot.
};

struct Recipe {
  std::string title;  ///< Needs no translating: "make (lab/Makefile)".
  std::string
      tool;  ///< The system program that it needs. Empty for the author's own script or program.
  Script script;
  std::vector<Program> programs;    ///< If none is named, it is whichever the script compiles.
  std::string folder;               ///< Where those start.
  bool only_after_failure = false;  ///< It is of use only if the one before did not compile.
  std::string new_option;           ///< One of its options that an old compiler refuses.

  bool is_unlikely() const { return !programs.empty() && programs.front().is_unlikely; }
};

/// The likeliest first. None if there is nothing like a program.
std::vector<Recipe> recipes_for(const Sources& sources);

// For the recipes of each language.

/// A file that a program may start from.
struct EntryPoint {
  const SourceFile* file;
  bool is_unlikely;
};

/// The few likeliest among the files of these kinds.
std::vector<EntryPoint> entry_points(const Sources& sources, std::initializer_list<Kind> kinds);

bool is_named_like_a_test(const fs::path& path);

/// So that it is never taken for an option.
std::string path_word(const fs::path& path);

/// For C and C++ with no build file that works.
std::vector<Recipe> cpp_recipes(const Sources& sources);

}  // namespace seabattle::submission
