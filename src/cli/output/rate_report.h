#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/mean.h"
#include "engine/level.h"
#include "rules/general/rule_set.h"

namespace seabattle::cli {

/// What `seabattle rate` has measured.
struct Rating {
  struct Row {
    std::string name;
    Mean misses;
    std::array<Mean, kLevels.size()> levels;  ///< In a row of shooting, theirs on the same fleets.
  };

  std::string bot;
  RuleSet rules;
  std::uint64_t seed = 0;
  std::vector<Row> shooting;  ///< The bot's misses on each kind of fleet.
  std::vector<Row> placing;   ///< Each level's misses on the bot's fleets.
};

/// "36.2 misses on uniform".
std::string short_rating(const Rating& rating);

std::string rating_text(const Rating& rating);
std::string rating_json(const Rating& rating);

}  // namespace seabattle::cli
