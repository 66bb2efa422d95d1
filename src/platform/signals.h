#pragma once

#include "platform/event.h"

namespace seabattle::platform {

/// Makes writing to a pipe that nobody reads an error, and not the end of the program.
void survive_broken_pipes();

/// The same for a file that may grow no further.
void survive_file_size_limit();

/// An event that the first Ctrl-C, SIGTERM or SIGHUP sets. The same signal again ends the program
/// as usual, and one that was being ignored stays so.
const Event& catch_first_quit_signal();

}  // namespace seabattle::platform
