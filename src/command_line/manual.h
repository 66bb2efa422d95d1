#pragma once

#include "command_line/usage.h"

namespace seabattle::cli {

/// A manual page in roff, as far as its exit statuses. The build adds the rest from packaging/man/.
std::string manual_page(const Command& program, std::span<const Command> subcommands,
                        std::string_view version);

}  // namespace seabattle::cli
