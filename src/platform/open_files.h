#pragma once

#include <cstddef>

namespace seabattle::platform {

/// How many files a process may have open.
struct OpenFileLimit {
  std::size_t inherited = 0;  ///< For children: one that uses `select` relies on it.
  std::size_t raised = 0;
};

/// Raises this process's limit as far as it goes, on the first call. The usual 1,024 files are too
/// few for a server, and for a game on each core of a large machine.
const OpenFileLimit& raise_open_file_limit();

}  // namespace seabattle::platform
