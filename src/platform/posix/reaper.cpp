#include "platform/posix/reaper.h"

#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <mutex>
#include <set>
#include <vector>

#include "platform/posix/proc_files.h"
#include "platform/signals.h"

namespace seabattle::platform::reaper {
namespace {

std::vector<pid_t> children() { return proc::children_of({getpid(), getpid()}); }

void kill_and_reap(pid_t child) {
  kill(child, SIGKILL);
  while (waitpid(child, nullptr, __WALL) < 0 && errno == EINTR) {
  }
}

class Reaper {
 public:
  static Reaper& instance() {
    static Reaper reaper;
    return reaper;
  }

  pid_t spawn(const std::function<pid_t()>& start) {
    const std::scoped_lock lock(mutex_);
    return *spared_.insert(start()).first;
  }

  void kill_tree(pid_t bot) {
    kill(-bot, SIGKILL);
    kill(bot, SIGKILL);
    // Its number must stay taken until it is off the list.
    siginfo_t ignored{};
    while (waitid(P_PID, bot, &ignored, WEXITED | WNOWAIT) < 0 && errno == EINTR) {
    }
    const std::scoped_lock lock(mutex_);
    kill_and_reap(bot);
    spared_.erase(bot);
    while (kill_orphans()) {
    }
  }

 private:
  Reaper() {
    // A shell may leave us children of its own, such as the `tee` of `> >(tee log)`.
    for (const pid_t child : children()) spared_.insert(child);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    survive_broken_pipes();
    std::ignore = std::signal(SIGCHLD, SIG_DFL);  // If it were ignored, no status could be read.
  }

  bool kill_orphans() {
    bool any = false;
    for (const pid_t child : children()) {
      // Every bot has a session of its own, and no process can join ours.
      if (spared_.contains(child) || getsid(child) == getsid(0)) continue;
      // One that has become another user is out of our reach, and waiting for it would hang.
      if (kill(child, SIGKILL) != 0) continue;
      if (const pid_t group = getpgid(child); group > 1) kill(-group, SIGKILL);
      kill_and_reap(child);
      any = true;
    }
    return any;
  }

  std::mutex mutex_;
  std::set<pid_t> spared_;
};

}  // namespace

pid_t spawn(const std::function<pid_t()>& start) { return Reaper::instance().spawn(start); }

void kill_tree(pid_t bot) { Reaper::instance().kill_tree(bot); }

}  // namespace seabattle::platform::reaper
