#pragma once

#include <functional>
#include <iosfwd>
#include <optional>

#include "engine/general/engine.h"

namespace seabattle::cli {

struct GameHandlers {
  /// Comes before the engine is asked anything in a game.
  std::function<void(const RuleSet&)> on_start;
  /// Gets each classic game in which a shot was fired, finished or not.
  std::function<void(const PastGame&)> on_end;
};

/// Plays by the bot protocol until a verdict, or the end of the descriptor `input`. A Rules line
/// that cannot be followed ends it too, and is the problem.
[[nodiscard]] std::optional<Problem> play_as_bot(general::Engine& engine, int input,
                                                 std::ostream& output,
                                                 const GameHandlers& handlers);

}  // namespace seabattle::cli
