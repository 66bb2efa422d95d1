#pragma once

// What lets code from Windows, or code that is seeded by the clock, play here.

#include <string>
#include <vector>

#include "base/phrase.h"
#include "submission/sources.h"

namespace seabattle::submission {

/// The folder inside a submission for all that we add to it.
inline constexpr std::string_view kOwnFolder = ".seabattle";
inline constexpr std::string_view kStandInFolder = ".seabattle/include";
inline constexpr std::string_view kStandInHeader = "seabattle_stand_ins.h";

/// Whether the code uses Visual Studio's own names without including a header of Windows for them.
bool needs_stand_ins_everywhere(const Sources& sources);

/// Writes a header for each of Windows's that the code includes, and for each of its own that it
/// includes with a wrong letter case or a backslash. Gives notes for the author.
std::vector<Phrase> add_stand_ins(const Sources& sources);

/// Puts the library that sets a bot's calendar into its built folder.
void add_game_clock(const fs::path& folder);

/// What a bot in that folder needs in its environment to load the library.
std::vector<std::string> game_clock_variables(const fs::path& folder);

}  // namespace seabattle::submission
