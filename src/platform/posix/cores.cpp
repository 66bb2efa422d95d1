#include "platform/cores.h"

#include <sched.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <string>
#include <thread>

namespace seabattle::platform {
namespace {

namespace fs = std::filesystem;

fs::path own_control_group() {
  std::ifstream groups("/proc/self/cgroup");
  for (std::string line; std::getline(groups, line);) {
    if (line.starts_with("0::/")) return line.substr(4);
  }
  return {};
}

}  // namespace

int usable_cores() {
  cpu_set_t allowed;
  long cores = sched_getaffinity(0, sizeof allowed, &allowed) == 0
                   ? CPU_COUNT(&allowed)
                   : static_cast<long>(std::thread::hardware_concurrency());
  for (fs::path group = own_control_group();; group = group.parent_path()) {
    long quota = 0;  // "max" does not parse, and means no quota.
    long period = 0;
    if (std::ifstream("/sys/fs/cgroup" / group / "cpu.max") >> quota >> period && period > 0) {
      cores = std::min(cores, quota / period);
    }
    if (group.empty()) break;
  }
  return static_cast<int>(std::max(cores, 1L));
}

void keep_to_share_of_cores(int share, int shares) {
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
  const int cores = CPU_COUNT(&allowed);
  const int first = share * cores / shares;
  const int end = std::max((share + 1) * cores / shares, first + 1);
  cpu_set_t kept{};
  int rank = 0;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (!CPU_ISSET(core, &allowed)) continue;
    if (rank >= first && rank < end) CPU_SET(core, &kept);
    ++rank;
  }
  sched_setaffinity(0, sizeof kept, &kept);
}

}  // namespace seabattle::platform
