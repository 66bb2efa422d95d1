#include "platform/threads.h"

#include <thread>

namespace seabattle::platform {

void run_together(const std::function<void()>& first, const std::function<void()>& second) {
  const std::jthread helper(first);
  second();
}

void yield() { std::this_thread::yield(); }

}  // namespace seabattle::platform
