#pragma once

#include <functional>

#include "arena/stop.h"

namespace seabattle::arena {

/// What to do with a finished game's result.
using Delivery = std::function<void()>;

/// Calls `play` with each index below `count`, up to `jobs` at a time, and runs the deliveries one
/// at a time in the order of their indices. After a request to stop, every finished game is still
/// delivered. The first exception stops the rest and is thrown again here.
void play_games(int count, int jobs, const Stop& stop, const std::function<Delivery(int)>& play);

}  // namespace seabattle::arena
