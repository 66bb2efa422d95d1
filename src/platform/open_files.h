#pragma once

#include <sys/resource.h>

namespace seabattle::arena {

struct OpenFileLimit {
  rlimit inherited{};  ///< For children: one that uses `select` relies on it.
  rlim_t raised = 0;
};

/// Raises this process's limit as far as it goes, on the first call. The usual 1,024 files are too
/// few for a server, and for a game on each core of a large machine.
inline const OpenFileLimit& raise_open_file_limit() {
  static const OpenFileLimit limit = [] {
    rlimit inherited{};
    getrlimit(RLIMIT_NOFILE, &inherited);
    const rlimit most{inherited.rlim_max, inherited.rlim_max};
    return OpenFileLimit{inherited,
                         (setrlimit(RLIMIT_NOFILE, &most) == 0 ? most : inherited).rlim_cur};
  }();
  return limit;
}

}  // namespace seabattle::arena
