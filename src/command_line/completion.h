#pragma once

// Scripts that teach a shell to complete a program's command line.

#include "command_line/usage.h"

namespace seabattle::cli {

std::string bash_completion(const Command& program, std::span<const Command> subcommands);
std::string zsh_completion(const Command& program, std::span<const Command> subcommands);
std::string fish_completion(const Command& program, std::span<const Command> subcommands);

}  // namespace seabattle::cli
