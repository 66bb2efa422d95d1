#pragma once

#include <array>
#include <cstdint>

#include "base/names.h"
#include "base/random.h"
#include "rules/fleet.h"

namespace seabattle {

/// The common ways to place a fleet, for measuring and tuning shooters.
enum class Habit : std::uint8_t {
  uniform,     ///< Every legal fleet is equally likely.
  sequential,  ///< Longest ship first, each anywhere it fits.
  rim,         ///< Every long ship lies along the rim.
  inland,      ///< No ship touches the rim.
  packed,      ///< The long ships leave the singles exactly 60 cells.
};

inline constexpr std::array kHabits{Habit::uniform, Habit::sequential, Habit::rim, Habit::inland,
                                    Habit::packed};
inline constexpr Names<Habit, 5> kHabitNames{{"uniform", "sequential", "rim", "inland", "packed"}};

Fleet habit_fleet(Habit habit, Random& random);

}  // namespace seabattle
