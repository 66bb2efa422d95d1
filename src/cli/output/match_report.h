#pragma once

#include <functional>
#include <optional>
#include <string>

#include "arena/tournament/match.h"
#include "arena/tournament/statistics.h"

namespace seabattle::cli {

/// A sequential test as it stands, or as it stood when it decided.
struct SprtState {
  arena::Sprt test;
  arena::Sprt::Decision decision = arena::Sprt::Decision::undecided;
  double ratio = 0;
};

/// Gives the command that plays a game again.
using Repeater = std::function<std::string(int game)>;

/// The verdict of one game, which names each bot's reason if both forfeited.
std::string game_verdict(const Record& record);

/// "12-8, 60.0% (38.7-78.1)".
std::string short_score(const arena::Score& score);

std::string match_text(const arena::Match& match, const arena::Score& score,
                       const std::optional<SprtState>& sprt, const Repeater& repeat);

std::string match_json(const arena::Match& match, const arena::Score& score,
                       const std::optional<SprtState>& sprt, const Repeater& repeat);

}  // namespace seabattle::cli
