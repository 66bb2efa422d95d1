#include "platform/stop.h"

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <system_error>

namespace seabattle::arena {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGQUIT, SIGHUP};

std::atomic<int> event_to_raise = -1;
std::atomic<int> caught_signal = 0;

void on_signal(int number) {
  const int interrupted_errno = errno;
  caught_signal = number;
  eventfd_write(event_to_raise, 1);
  errno = interrupted_errno;
}

void set_handler(void (*handler)(int)) {
  for (const int number : kStopSignals) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Running under nohup.
    action = {};
    action.sa_handler = handler;
    action.sa_flags = SA_RESTART;
    sigaction(number, &action, nullptr);
  }
}

}  // namespace

Stop::Stop() : event_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!event_) throw std::system_error(errno, std::generic_category(), "eventfd");
}

Stop::~Stop() {
  if (catching_) set_handler(SIG_DFL);
}

void Stop::catch_signals() {
  event_to_raise = event_.get();
  catching_ = true;
  set_handler(on_signal);
}

void Stop::request() const { eventfd_write(event_.get(), 1); }

bool Stop::requested() const {
  pollfd event{.fd = event_.get(), .events = POLLIN, .revents = 0};
  return poll(&event, 1, 0) > 0;
}

int Stop::signal() { return caught_signal; }

}  // namespace seabattle::arena
