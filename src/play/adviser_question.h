#pragma once

#include <optional>
#include <vector>

#include "rules/general/marked_board.h"

namespace seabattle::play {

/// What the rules tell of a hit or a kill, and the marks alone do not show: the ship's length, its
/// place or its letter.
struct AdviserQuestion {
  general::Cell cell;
  /// Those that could be true, and last the bare answer, for a player who was not told.
  std::vector<general::Response> options;
};

/// The full responses that could be true of that mark. None if the bare answer says it all.
std::vector<general::Response> possible_responses(const general::MarkedBoard& board,
                                                  general::Cell cell, Answer answer);

}  // namespace seabattle::play
