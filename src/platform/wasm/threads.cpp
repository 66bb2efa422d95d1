#include "platform/threads.h"

#include <stdexcept>

#include "base/fail.h"

namespace seabattle::platform {

void run_together(const std::function<void()>& /*first*/, const std::function<void()>& /*second*/) {
  fail<std::logic_error>("a page has one thread");
}

void yield() {}

}  // namespace seabattle::platform
