#pragma once

#include <chrono>

namespace seabattle::expert {

using Deadline = std::chrono::steady_clock::time_point;

inline constexpr Deadline kNoDeadline = Deadline::max();

inline bool has_passed(Deadline deadline) { return Deadline::clock::now() >= deadline; }

}  // namespace seabattle::expert
