#pragma once

#include <optional>

#include "arena/tournament/statistics.h"
#include "base/table.h"
#include "engine/level.h"
#include "grading/assessment.h"

namespace seabattle::grading {

/// How a bot did against one level. A game that it forfeits is among its losses.
struct LevelScore {
  int wins = 0;
  int losses = 0;
  int forfeits = 0;
  arena::Lead lead = arena::Lead::too_close;
  std::optional<Record> first_loss;
  std::optional<Record> first_forfeit;

  int games() const { return wins + losses; }
};

struct MatchLength {
  int least = 0;
  int most = 0;  ///< Games go on up to this while the lead is not settled.
};

/// Counts the games that the record at `path` has, and adds those that it lacks. Game N has the
/// same fleet and the same first shooter for every bot. Throws `Stopped`.
LevelScore play_level(const arena::BotCommand& bot, Level level, MatchLength length,
                      const fs::path& path, const Conditions& conditions,
                      const platform::Stop& stop);

}  // namespace seabattle::grading
