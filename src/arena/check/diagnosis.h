#pragma once

#include "arena/check/check_game.h"

namespace seabattle::arena {

/// Finds which requirement a forfeit breaks, and the likely cause. To tell a slow bot from one that
/// does not flush, it goes on prodding the bot, which is of no use afterwards.
Failure diagnose(Bot& bot, const Forfeit& forfeit, const RefereeSettings& settings);

}  // namespace seabattle::arena
