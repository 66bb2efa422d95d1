#pragma once

#include <string>
#include <vector>

#include "command_line/usage.h"
#include "rules/reading/board_scanner.h"

namespace seabattle::cli {

/// The `--marks` of a command that reads positions.
Option marks_option(reading::MarkKey& target);

/// The file, the line and the fault, with any advice on a line of its own.
std::string describe(const std::string& file, const reading::BoardProblem& fault);

// Every board in a file, which must hold one. One bad board refuses the whole file: a figure for
// the rest would pass for the file's.
std::vector<general::Position> read_positions(const std::string& path,
                                              const reading::MarkKey& marks,
                                              const RuleSet& rules = {});
std::vector<general::Fleet> read_fleets(const std::string& path, const RuleSet& rules = {});

}  // namespace seabattle::cli
