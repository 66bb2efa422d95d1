#pragma once

#include <functional>

namespace seabattle::platform {

/// Runs both at once, and returns when both have. They may wait for each other.
void run_together(const std::function<void()>& first, const std::function<void()>& second);

/// Lets another thread have this core.
void yield();

}  // namespace seabattle::platform
