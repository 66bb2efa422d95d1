#pragma once

#include "engine/engine.h"

namespace seabattle::cli {

/// Plays by the bot protocol on standard input and output, until a verdict or the input's end.
void play_as_bot(Engine& engine);

}  // namespace seabattle::cli
