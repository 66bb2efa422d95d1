#pragma once

#include <cstdint>

#include "arena/referee/bot.h"

namespace seabattle::arena {

struct SoloGame {
  general::Fleet own_fleet;
  std::vector<general::Shot> shots;

  int misses() const { return static_cast<int>(shots.size()) - own_fleet.cells().size(); }
};

/// One bot by itself, for measuring its shooting and its placing apart.
struct SinglePlayer {
  BotCommand bot;
  RefereeSettings settings;

  /// Starts the bot, and has it sink the fleet with nobody shooting back. So its salvos stay whole,
  /// and the last one counts as far as the winning shot.
  Result<SoloGame, Forfeit> play(const general::Fleet& fleet, std::uint64_t seed,
                                 const platform::Stop& stop) const;

  /// Starts the bot, and takes its fleet.
  Result<general::Fleet, Forfeit> fleet(std::uint64_t seed, const platform::Stop& stop) const;
};

}  // namespace seabattle::arena
