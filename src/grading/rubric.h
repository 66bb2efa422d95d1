#pragma once

#include <array>
#include <iosfwd>

#include "arena/check/check_game.h"
#include "engine/level.h"

namespace seabattle::grading {

/// What earns how many points. docs/grading.md describes its file.
struct Rubric {
  double builds = 0;
  std::array<double, arena::kRequirementNames.spellings.size()> requirements{};
  std::array<double, kLevels.size()> beats{};
  double rank = 0;
  double too_close = 0.5;  ///< The share of a level's points for a match that is not settled.

  /// 60 for a correct bot, and 100 for one that beats `medium`.
  static Rubric usual();

  static Result<Rubric> read(std::istream& input);

  double for_passing(arena::Requirement requirement) const {
    return requirements.at(static_cast<std::size_t>(requirement));
  }
  double for_beating(Level level) const { return beats.at(static_cast<std::size_t>(level)); }
  double total() const;

  friend bool operator==(const Rubric&, const Rubric&) = default;
};

}  // namespace seabattle::grading
