#include "platform/stop.h"

#include <array>
#include <atomic>
#include <csignal>

namespace seabattle::platform {
namespace {

constexpr std::array kStopSignals{SIGINT, SIGTERM, SIGQUIT, SIGHUP};

std::atomic<const Event*> event_to_set = nullptr;
std::atomic<int> caught_signal = 0;

void on_signal(int number) {
  caught_signal = number;
  event_to_set.load()->set();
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

Stop::~Stop() {
  if (catching_) set_handler(SIG_DFL);
}

void Stop::catch_signals() {
  event_to_set = &event_;
  catching_ = true;
  set_handler(on_signal);
}

void Stop::wait() const {
  while (!requested()) wait_until_readable(descriptor());
}

int Stop::signal() { return caught_signal; }

}  // namespace seabattle::platform
