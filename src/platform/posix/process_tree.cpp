#include "platform/process_tree.h"

#include <algorithm>
#include <csignal>
#include <vector>

#include "platform/posix/proc_files.h"

namespace seabattle::platform {
namespace {

std::vector<pid_t> processes_under(pid_t root) {
  std::vector<pid_t> processes;
  for (const proc::ThreadId id : proc::threads_under(root)) {
    if (id.thread == id.process) processes.push_back(id.process);
  }
  return processes;
}

void signal_all_under(pid_t root, int number) {
  for (const pid_t process : processes_under(root)) kill(process, number);
}

}  // namespace

Activity ProcessTree::measure() {
  const Clock::time_point now = Clock::now();
  std::map<int, Thread> living;
  std::size_t stopped = 0;
  total_.runnable_threads = 0;
  for (const proc::ThreadId id : proc::threads_under(root_)) {
    const std::optional<proc::ThreadState> seen = proc::state_of(id);
    if (!seen || seen->state == 'Z') continue;
    const Thread& before = threads_[id.thread];
    Thread& thread = living[id.thread];
    thread.running = std::max(before.running, seen->running);
    thread.waiting = std::max(before.waiting, seen->waiting);
    if (seen->state == 'T') ++stopped;
    if (seen->state == 'R') {
      ++total_.runnable_threads;
      // The kernel has yet to count a wait that still goes on.
      const bool has_run = thread.running > before.running;
      const Clock::time_point since = has_run ? now : before.runnable_since.value_or(now);
      thread.runnable_since = since;
      thread.waiting = std::max(thread.waiting, seen->waiting + (now - since));
    }
    total_.running += thread.running - before.running;
    total_.waiting_for_core += thread.waiting - before.waiting;
  }
  total_.suspended = stopped > 0 && stopped == living.size();
  threads_ = std::move(living);
  return total_;
}

std::optional<bool> ProcessTree::is_reading() const {
  std::optional<bool> reading;
  for (const proc::ThreadId id : proc::threads_under(root_)) {
    // Its name has been pipe_wait, pipe_read and anon_pipe_read.
    const std::string function = proc::sleeping_in(id);
    if (function == "pipe_wait" || function.ends_with("pipe_read")) return true;
    if (!function.empty()) reading = false;
  }
  return reading;
}

bool ProcessTree::uses_more_memory_than(std::size_t bytes) const {
  const std::vector<pid_t> processes = processes_under(root_);
  const auto sum_of = [&processes](std::size_t (*size_of_process)(pid_t)) {
    std::size_t sum = 0;
    for (const pid_t process : processes) sum += size_of_process(process);
    return sum;
  };
  return sum_of(proc::resident_bytes) > bytes && sum_of(proc::proportional_bytes) > bytes;
}

void ProcessTree::pause() const { signal_all_under(root_, SIGSTOP); }

void ProcessTree::resume() const { signal_all_under(root_, SIGCONT); }

void ProcessTree::kill() const { signal_all_under(root_, SIGKILL); }

}  // namespace seabattle::platform
