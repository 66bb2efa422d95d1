#pragma once

// What Linux says of processes under /proc. A process may end at any moment, and then has no
// children, no threads and no memory.

#include <sys/types.h>

#include <chrono>
#include <cstddef>
#include <optional>
#include <string>
#include <vector>

namespace seabattle::platform::proc {

struct ThreadId {
  pid_t process = 0;
  pid_t thread = 0;
};

struct ThreadState {
  char state = 0;  ///< R runnable, T stopped, Z ended; see proc(5).
  std::chrono::nanoseconds running{};
  std::chrono::nanoseconds waiting{};  ///< For a core. A wait is added only once it is over.
};

/// Orphans that a process has adopted are children of its main thread.
std::vector<pid_t> children_of(ThreadId id);

/// The threads of a process and of its descendants, parents first.
std::vector<ThreadId> threads_under(pid_t root);

std::optional<ThreadState> state_of(ThreadId id);

/// The kernel's function in which the thread sleeps. Empty if it runs, or that is not told.
std::string sleeping_in(ThreadId id);

std::size_t resident_bytes(pid_t process);

/// Slower, and splits each shared page among those who share it.
std::size_t proportional_bytes(pid_t process);

}  // namespace seabattle::platform::proc
