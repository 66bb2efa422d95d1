#pragma once

#include <vector>

#include "engine/solver/solver.h"
#include "rules/game.h"

namespace seabattle {

/// A shot beside the likeliest one, over all the fleets that fitted what the shooter knew.
/// Both chances are 0 where none did.
struct ShotReview {
  double chance = 0;
  Cell best;
  double best_chance = 0;

  /// Whether the shooter could have known that it would miss.
  bool wasted() const { return chance == 0 && best_chance > 0; }
};

/// One for each of the game's shots.
std::vector<ShotReview> review(const Game& game, Solver& solver);

}  // namespace seabattle
