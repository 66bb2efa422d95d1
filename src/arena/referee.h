#pragma once

#include <cstdint>

#include "arena/bot.h"
#include "record/record.h"

namespace seabattle::arena {

struct Pairing {
  PerSide<BotCommand> bots;
  Side first;
  std::uint64_t seed = 0;  ///< Each bot's own seed derives from it.
};

/// Plays one game between two new processes. Whatever they do, the outcome is a record; only
/// `StartError` and `Stopped` are thrown for it.
Record referee_game(const Pairing& pairing, const Terms& terms, const Stop& stop,
                    Transcript* transcript = nullptr);

}  // namespace seabattle::arena
