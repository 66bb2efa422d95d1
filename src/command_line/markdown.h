#pragma once

#include "command_line/usage.h"

namespace seabattle::cli {

/// A program's part of docs/commands.md.
std::string markdown_reference(const Command& program, std::span<const Command> subcommands);

}  // namespace seabattle::cli
