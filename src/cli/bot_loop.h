#pragma once

#include <functional>

#include "engine/engine.h"

namespace seabattle::cli {

/// Plays by the bot protocol on standard input and output, until a verdict or the input's end.
/// `on_game_over` gets each game in which a shot was fired, finished or not.
void play_as_bot(Engine& engine, const std::function<void(const PastGame&)>& on_game_over);

}  // namespace seabattle::cli
