#pragma once

#include <span>

#include "engine/engine.h"
#include "engine/review.h"

namespace seabattle {

/// `chances` are those of the solver's odds for what the shooter knew.
ShotReview review_shot(const Position& known, Cell shot, const PerCell<float>& chances);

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

/// `reviews` are those of `review(game)`.
Performance performance(const Game& game, std::span<const ShotReview> reviews, Side shooter);

int misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter);

/// The expert's mean misses over all fleets, to the nearest miss.
inline constexpr int kUsualMisses = 36;

}  // namespace seabattle
