#pragma once

#include <span>

#include "engine/general/engine.h"
#include "engine/general/solver.h"
#include "rules/general/game.h"

namespace seabattle::general {

/// A shot beside the likeliest one, over all the fleets that fitted what the shooter knew.
/// Both chances are 0 where none did.
struct ShotReview {
  double chance = 0;
  Cell best;
  double best_chance = 0;

  /// Whether the shooter could have known that it would miss.
  bool wasted() const { return chance == 0 && best_chance > 0; }
};

/// What a shooter knew on choosing a shot.
struct Choice {
  Position known;
  CellSet aimed_at;  ///< The earlier shots of the same salvo, which had no answers yet.
};

/// For the game's shot with that index.
Choice choice_of(const Game& game, int index);

/// `odds` are those of what the shooter knew.
ShotReview review_shot(const Choice& choice, Cell shot, const Odds& odds);

/// One player's shooting in one game, split into what was chosen and what fell out.
struct Performance {
  int shots = 0;
  int hits = 0;
  int wasted = 0;
  double expected_hits = 0;  ///< The sum of the shots' chances.
  double possible_hits = 0;  ///< The same for the likeliest cell at each of those moments.

  /// From 0 to 1: how much of the best chances the player took.
  double accuracy() const { return possible_hits > 0 ? expected_hits / possible_hits : 1; }

  /// In hits beyond what the chances promised.
  double luck() const { return hits - expected_hits; }
};

/// `reviews` has one for each of the game's shots.
Performance performance(const Game& game, std::span<const ShotReview> reviews, Side shooter);

/// Under `salvo`, the shooter loses no ship.
int misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter);

/// The expert's mean misses over all classic fleets, to the nearest miss.
inline constexpr int kUsualMisses = 36;

}  // namespace seabattle::general
