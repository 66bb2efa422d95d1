#pragma once

// The text of --help.

#include "command_line/usage.h"

namespace seabattle::cli {

inline constexpr const char* kHelpHelp = "Print this help";
inline constexpr const char* kVersionHelp = "Print the version";

/// "seabattle match [OPTIONS] A B", where `name` is "seabattle match".
std::string usage_line(const std::string& name, const Command& command);

/// "--games N", "FILE ...".
std::string option_label(const Option& option);

std::string program_help(const Command& program, std::span<const Command> subcommands);
std::string subcommand_help(const Command& program, const Command& subcommand);

}  // namespace seabattle::cli
