#include "platform/signals.h"

#include <csignal>
#include <tuple>

namespace seabattle::platform {

void survive_broken_pipes() { std::ignore = std::signal(SIGPIPE, SIG_IGN); }

void survive_file_size_limit() { std::ignore = std::signal(SIGXFSZ, SIG_IGN); }

const Event& catch_first_quit_signal() {
  static const Event caught;
  struct sigaction action{};
  action.sa_handler = [](int) { caught.set(); };
  action.sa_flags = SA_RESETHAND | SA_RESTART;
  for (const int number : {SIGINT, SIGTERM, SIGHUP}) {
    struct sigaction before{};
    sigaction(number, nullptr, &before);
    if (before.sa_handler != SIG_IGN) sigaction(number, &action, nullptr);
  }
  return caught;
}

}  // namespace seabattle::platform
