#pragma once

#include <optional>
#include <vector>

#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle {

/// What a player saw of one game. The memory keeps these, not conclusions, so that a later engine
/// can draw better ones from the same file.
struct PastGame {
  Position enemy_field;
  std::optional<Fleet> own_fleet;
  std::vector<Cell> enemy_shots;  ///< In order. Empty if the referee does not tell them.

  friend bool operator==(const PastGame&, const PastGame&) = default;
};

}  // namespace seabattle
