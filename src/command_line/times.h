#pragma once

// Options that take a time, such as 500ms, 0.5s, 2min or 1h.

#include <chrono>

#include "command_line/usage.h"

namespace seabattle::cli {

/// A number without a unit counts in `bare_unit`, which is a second or a millisecond.
Setter into_time(std::chrono::milliseconds& target, std::chrono::milliseconds least,
                 std::chrono::milliseconds most,
                 std::chrono::milliseconds bare_unit = std::chrono::seconds(1));

/// The same for a time that is kept in whole seconds. It rounds up.
Setter into_seconds(int& target, std::chrono::seconds least, std::chrono::seconds most);

}  // namespace seabattle::cli
