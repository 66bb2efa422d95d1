#pragma once

#include <functional>
#include <iosfwd>

#include "engine/engine.h"

namespace seabattle::cli {

/// Gets each game in which a shot was fired, finished or not.
using GameOver = std::function<void(const PastGame&)>;

/// Plays by the bot protocol until a verdict, or the end of the descriptor `input`.
void play_as_bot(Engine& engine, int input, std::ostream& output, const GameOver& on_game_over);

}  // namespace seabattle::cli
