#pragma once

#include <cstdint>

#include "arena/referee/bot.h"
#include "record/record.h"

namespace seabattle::arena {

/// For a bot that has another time limit than the referee's settings give.
using OwnTimeLimits = PerSide<std::optional<std::chrono::milliseconds>>;

struct Pairing {
  PerSide<BotCommand> bots;
  Side first;
  std::uint64_t seed = 0;  ///< Each bot's own seed derives from it.

  /// A bot that cannot be started loses by `crash`, instead of `StartError` being thrown.
  bool failed_start_loses = false;

  OwnTimeLimits time_limits;
};

/// Plays one game between two new processes. Whatever they do, the outcome is a record; only
/// `StartError` and `Stopped` are thrown for it.
Record referee_game(const Pairing& pairing, const RefereeSettings& settings,
                    const platform::Stop& stop, Transcript* transcript = nullptr);

}  // namespace seabattle::arena
