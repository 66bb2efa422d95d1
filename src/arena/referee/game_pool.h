#pragma once

#include <cstdint>
#include <functional>

#include "platform/stop.h"

namespace seabattle::arena {

/// What to do with a finished game's result.
using ResultHandler = std::function<void()>;

enum class Order : std::uint8_t { by_index, as_finished };

/// Calls `play` with each index below `count`, up to `jobs` at a time, and runs the handlers it
/// gives one at a time in that order. After a request to stop, every finished game is still
/// handled. The first exception stops the rest and is thrown again here. Each job has its own share
/// of the cores.
void play_games(int count, int jobs, const platform::Stop& stop,
                const std::function<ResultHandler(int)>& play, Order order = Order::by_index);

}  // namespace seabattle::arena
