#include "platform/open_files.h"

#include <sys/resource.h>

namespace seabattle::platform {

const OpenFileLimit& raise_open_file_limit() {
  static const OpenFileLimit limit = [] {
    rlimit inherited{};
    getrlimit(RLIMIT_NOFILE, &inherited);
    const rlimit most{inherited.rlim_max, inherited.rlim_max};
    const bool raised = setrlimit(RLIMIT_NOFILE, &most) == 0;
    return OpenFileLimit{inherited.rlim_cur, raised ? most.rlim_cur : inherited.rlim_cur};
  }();
  return limit;
}

}  // namespace seabattle::platform
