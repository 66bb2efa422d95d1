#pragma once

#include <cstdint>

#include "arena/referee/bot.h"

namespace seabattle::arena {

/// One bot by itself, for measuring its shooting and its placing apart.
struct SinglePlayer {
  BotCommand bot;
  RefereeSettings settings;

  /// Starts the bot, and counts its misses as it sinks the fleet with nobody shooting back.
  Result<int, Forfeit> misses_on(const Fleet& fleet, std::uint64_t seed,
                                 const platform::Stop& stop) const;

  /// Starts the bot, and takes its fleet.
  Result<Fleet, Forfeit> fleet(std::uint64_t seed, const platform::Stop& stop) const;
};

}  // namespace seabattle::arena
