#pragma once

#include <cstdint>

#include "base/random.h"

namespace seabattle::arena {

/// A fresh seed that is easy to type again, and safe in any JSON reader.
inline std::uint64_t short_seed() { return fresh_seed() % 1'000'000'000; }

}  // namespace seabattle::arena
