#pragma once

#include <cstdint>
#include <optional>

#include "arena/referee/bot.h"

namespace seabattle::arena {

/// Starts a bot that has forfeited twice more, to see if the Rules line itself is what upsets it:
/// once without that line, and once with nothing else. Gives the cause if so.
std::optional<Phrase> probe_rules_line(const BotCommand& command, std::uint64_t seed,
                                       const RefereeSettings& settings, bool hung_on_fleet,
                                       const platform::Stop& stop);

}  // namespace seabattle::arena
