#include <fmt/format.h>

#include "engine/expert/placer.h"
#include "engine/memory/enemy_firing.h"
#include "engine/simple_shooters.h"
#include "tune/commands.h"
#include "tune/spsa.h"
#include "tune/trial.h"

namespace seabattle::tuning {
namespace {

constexpr int kGamesInAMatch = 60;

/// The mean misses that a learning placer costs `medium` or the shooter over one match.
double match_misses(const expert::PlacerTuning& placer, std::uint64_t seed,
                    const ShooterConfig& config) {
  // The enemy's shots are seen only until it loses, which takes about this many of its misses.
  constexpr int kMissesSeen = 36;
  Random random(seed);
  const bool against_medium = random.below(3) > 0;
  Solver solver;
  expert::Shooter shooter(config.effort, config.tuning, config.policies);
  std::vector<PastGame> games;
  double misses = 0;
  while (games.size() < kGamesInAMatch) {
    PastGame game{.own_fleet = expert::hidden_fleet(random, placer, expert::enemy_lateness(games))};
    misses += luckless_misses({*game.own_fleet, {}}, [&](const Position& position) {
      const Cell shot = against_medium ? densest_shot(position, random)
                                       : shooter.choose(position, solver, random);
      if (position.misses().size() < kMissesSeen) game.enemy_shots.push_back(shot);
      return shot;
    });
    games.push_back(game);
  }
  return misses / kGamesInAMatch;
}

}  // namespace

void tune_memory(const Setup& setup) {
  Random random(setup.seed);
  const auto compare = [&](const expert::PlacerTuning& a, const expert::PlacerTuning& b) {
    const std::uint64_t seed = random.next();
    return std::pair(-match_misses(a, seed, setup.shooter), -match_misses(b, seed, setup.shooter));
  };
  const auto parameters = parameters_of(setup.placer).last(kMemoryParameters);
  const int pairs = setup.games / (2 * kGamesInAMatch);
  fmt::print("{}", as_header(spsa(setup.placer, parameters, pairs, setup.rate * kGamesInAMatch,
                                  random, compare)));
}

}  // namespace seabattle::tuning
