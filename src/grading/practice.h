#pragma once

#include <cstdint>

#include "arena/referee/single_player.h"

namespace seabattle::grading {

/// How a bot shoots when nobody shoots back. The counts are sums over the games that it finished.
struct Practice {
  static constexpr int kGames = 30;

  int games = 0;
  int misses = 0;
  int mediums_misses = 0;  ///< On the same fleets.
  int wasted_shots = 0;    ///< At cells where no ship could be.
  int stray_shots = 0;     ///< Away from a wounded ship. Under `salvo`, whole salvos.
  int different_fleets = 0;
  std::uint64_t play = 0;  ///< A hash of all its fleets and shots.
};

/// Adds one game's misses, and its wasted and stray shots.
void add_practice_game(const arena::SoloGame& game, Practice& practice);

/// Every bot with the same `seed` gets the same fleets to sink, and the same seeds of its own.
Practice practise(const arena::SinglePlayer& player, std::uint64_t seed,
                  const platform::Stop& stop);

}  // namespace seabattle::grading
