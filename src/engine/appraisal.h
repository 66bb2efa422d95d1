#pragma once

#include <optional>
#include <span>
#include <stop_token>

#include "engine/engine.h"
#include "engine/review.h"

namespace seabattle {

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

/// Nothing if it was asked to stop.
std::optional<int> misses_in_one_game(const Fleet& fleet, const EngineOptions& shooter,
                                      const std::stop_token& stop = {});

/// What `misses_to_sink` gives on average over all fleets, to the nearest miss.
inline constexpr int kUsualMisses = 36;

/// How hard a fleet is to find: the expert's mean misses on it, within about one. The same fleet
/// always gives the same figure. Nothing if it was asked to stop.
std::optional<double> misses_to_sink(const Fleet& fleet, const std::stop_token& stop = {});

}  // namespace seabattle
