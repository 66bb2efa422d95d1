#pragma once

#include <cstdint>

namespace seabattle::saves {

/// Why a stored file cannot be used.
enum class Unreadable : std::uint8_t {
  damaged,
  newer,  ///< A later version of the program wrote it.
};

}  // namespace seabattle::saves
