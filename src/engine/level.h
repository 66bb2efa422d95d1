#pragma once

#include <array>
#include <cstdint>

#include "base/names.h"

namespace seabattle {

/// `hard` is the yardstick that others are measured against: its play must never change.
enum class Level : std::uint8_t { easy, medium, hard, expert };

inline constexpr std::array kLevels{Level::easy, Level::medium, Level::hard, Level::expert};
inline constexpr Names<Level, 4> kLevelNames{{"easy", "medium", "hard", "expert"}};

}  // namespace seabattle
