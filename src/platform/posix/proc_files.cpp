#include "platform/posix/proc_files.h"

#include <fcntl.h>
#include <unistd.h>

#include <array>
#include <filesystem>
#include <sstream>

#include "base/text.h"
#include "platform/descriptor.h"

namespace seabattle::platform::proc {
namespace {

std::string folder_of(pid_t process) { return "/proc/" + std::to_string(process); }

std::string folder_of(ThreadId id) {
  return folder_of(id.process) + "/task/" + std::to_string(id.thread);
}

/// Not by `std::ifstream`, which may throw when the process ends during the read.
std::optional<std::string> read_text(const std::string& path) {
  const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
  if (!file) return std::nullopt;
  std::string text;
  std::array<char, 4096> buffer;
  while (const std::optional<std::string_view> bytes = read_some(file.get(), buffer))
    text += *bytes;
  return text;
}

std::vector<pid_t> numbered_entries(const std::string& folder) {
  std::vector<pid_t> numbers;
  std::error_code error;
  std::filesystem::directory_iterator entry(folder, error);
  for (; !error && entry != std::filesystem::directory_iterator(); entry.increment(error)) {
    const std::optional<pid_t> number = parse_number<pid_t>(entry->path().filename().string());
    if (number) numbers.push_back(*number);
  }
  return numbers;
}

/// From the third field on. The second is a name, which may hold anything.
std::istringstream stat_fields(const std::string& folder) {
  const std::string stat = read_text(folder + "/stat").value_or("");
  return std::istringstream(stat.substr(stat.rfind(')') + 1));
}

/// For kernels built without the list of each thread's children.
std::vector<pid_t> scan_for_children(pid_t parent) {
  std::vector<pid_t> found;
  for (const pid_t process : numbered_entries("/proc")) {
    char state = 0;
    pid_t its_parent = 0;
    stat_fields(folder_of(process)) >> state >> its_parent;
    if (its_parent == parent) found.push_back(process);
  }
  return found;
}

}  // namespace

std::vector<pid_t> children_of(ThreadId id) {
  static const bool kernel_has_lists = access("/proc/thread-self/children", F_OK) == 0;
  if (!kernel_has_lists) {
    return id.thread == id.process ? scan_for_children(id.process) : std::vector<pid_t>();
  }
  std::istringstream list(read_text(folder_of(id) + "/children").value_or(""));
  std::vector<pid_t> found;
  for (pid_t child = 0; list >> child;) found.push_back(child);
  return found;
}

std::vector<ThreadId> threads_under(pid_t root) {
  // A bot that forks without end must not keep us reading without end.
  constexpr std::size_t kMostThreads = 2048;
  std::vector<ThreadId> threads;
  std::vector<pid_t> processes{root};
  for (std::size_t i = 0; i < processes.size() && threads.size() < kMostThreads; ++i) {
    const pid_t process = processes[i];
    for (const pid_t thread : numbered_entries(folder_of(process) + "/task")) {
      threads.push_back({process, thread});
      for (const pid_t child : children_of(threads.back())) processes.push_back(child);
    }
  }
  return threads;
}

std::optional<ThreadState> state_of(ThreadId id) {
  std::istringstream fields = stat_fields(folder_of(id));
  char state = 0;
  fields >> state;
  constexpr int kFieldsBeforeTimes = 10;
  std::string skipped;
  for (int i = 0; i < kFieldsBeforeTimes; ++i) fields >> skipped;
  long user_ticks = 0;
  long system_ticks = 0;
  fields >> user_ticks >> system_ticks;
  if (!fields) return std::nullopt;

  using std::chrono::nanoseconds;
  std::istringstream exact(read_text(folder_of(id) + "/schedstat").value_or(""));
  long long running = 0;
  long long waiting = 0;
  exact >> running >> waiting;
  if (running > 0) return ThreadState{state, nanoseconds(running), nanoseconds(waiting)};
  // Some kernels keep no such figures.
  const nanoseconds tick = nanoseconds(std::chrono::seconds(1)) / sysconf(_SC_CLK_TCK);
  return ThreadState{state, (user_ticks + system_ticks) * tick};
}

std::string sleeping_in(ThreadId id) {
  const std::string name = read_text(folder_of(id) + "/wchan").value_or("");
  return name == "0" ? "" : name;
}

std::size_t resident_bytes(pid_t process) {
  std::istringstream pages(read_text(folder_of(process) + "/statm").value_or(""));
  std::size_t mapped = 0;
  std::size_t resident = 0;
  pages >> mapped >> resident;
  return resident * sysconf(_SC_PAGESIZE);
}

std::size_t proportional_bytes(pid_t process) {
  constexpr std::string_view kLabel = "\nPss:";
  const std::string sums = read_text(folder_of(process) + "/smaps_rollup").value_or("");
  const std::size_t label = sums.find(kLabel);
  if (label == std::string::npos) return resident_bytes(process);
  return std::stoull(sums.substr(label + kLabel.size())) * 1024;
}

}  // namespace seabattle::platform::proc
