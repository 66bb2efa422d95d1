#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>

namespace seabattle::platform {

/// What a process and its descendants are doing. The times are summed over their threads, and only
/// grow. Where the system does not tell, everything is 0.
struct Activity {
  std::chrono::nanoseconds running{};
  std::chrono::nanoseconds waiting_for_core{};
  int runnable_threads = 0;  ///< On a core or waiting for one, just now.
  bool suspended = false;    ///< Every thread is stopped, as by SIGSTOP.
};

/// A child of this process with all that it started, in whatever session.
class ProcessTree {
 public:
  explicit ProcessTree(int root) : root_(root) {}

  /// A thread that starts and ends between two calls is not counted.
  Activity measure();

  /// Whether a thread is blocked reading a pipe. Nothing where the system does not tell.
  std::optional<bool> is_reading() const;

  /// A page that several of the processes share counts once.
  bool uses_more_memory_than(std::size_t bytes) const;

  void pause() const;
  void resume() const;
  void kill() const;

 private:
  using Clock = std::chrono::steady_clock;

  struct Thread {
    std::chrono::nanoseconds running{};
    std::chrono::nanoseconds waiting{};
    std::optional<Clock::time_point> runnable_since;  ///< And has not run since.
  };

  int root_;
  std::map<int, Thread> threads_;
  Activity total_;
};

}  // namespace seabattle::platform
