#include "engine/memory/simulation.h"

#include <algorithm>
#include <vector>

#include "engine/fleet_walk.h"
#include "engine/hunt_cost.h"
#include "engine/regions.h"
#include "engine/simple_shooters.h"

namespace seabattle::expert {
namespace {

/// A fleet's long ships, and how they have fared alone against the imitation. Singles that it never
/// hits would not have changed its play, so each game shows where they would have been safe.
struct Candidate {
  Fleet fleet;
  double misses = 0;  ///< In all its games, if all four singles had been left for last.
  PerCell<int> times_untried;

  void play(Random& random) {
    const CellSet long_ships = without_singles(fleet.cells());
    Position known;
    while (known.sunk() != long_ships) {
      const Cell shot = densest_shot(known, random);
      known.record(shot,
                   long_ships.contains(shot) ? fleet.answer(shot, known.fired()) : Answer::miss);
    }
    misses += known.misses().size() + hunt_cost(known.open(), known.afloat()[1]);
    for (const Cell cell : known.open()) ++times_untried[cell];
  }
};

Fleet with_safest_singles(const Candidate& candidate, Random& random) {
  constexpr int kLongShips = 6;
  FleetWalk walk(random, std::span(candidate.fleet.ships()).first(kLongShips));
  walk.move_singles([&](Ship ship, CellSet /*taken*/) {
    return static_cast<float>(candidate.times_untried[ship.origin()]);
  });
  return walk.fleet().value_or(candidate.fleet);
}

}  // namespace

bool fires_by_density(std::span<const PastGame> games) {
  constexpr int kFewestChoices = 8;
  if (games.empty() || !games.back().own_fleet) return false;
  Position known;
  int choices = 0;
  int alike = 0;
  for (const Cell shot : games.back().enemy_shots) {
    // Every shooter looks alike beside a wound, or when only singles are left.
    if (known.hits().empty() && known.afloat().total() > known.afloat()[1]) {
      ++choices;
      if (densest_cells(known).contains(shot)) ++alike;
    }
    known.record(shot, games.back().own_fleet->answer(shot, known.fired()));
  }
  return choices >= kFewestChoices && 3 * alike >= 2 * choices;
}

// Each round drops the worse half, so most games go to the fleets that are hard to tell apart.
Fleet best_simulated_fleet(const std::function<Fleet()>& draw, Random& random) {
  constexpr int kCandidates = 32;  // As many as leave the fleet well within 50 ms.
  constexpr int kWinnersGames = 24;
  std::vector<Candidate> candidates;
  while (candidates.size() < kCandidates) candidates.push_back({draw()});
  while (candidates.size() > 1) {
    for (Candidate& candidate : candidates) candidate.play(random);
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::misses);
    candidates.erase(candidates.begin() + (std::ssize(candidates) / 2), candidates.end());
  }
  for (int game = 0; game < kWinnersGames; ++game) candidates.front().play(random);
  return with_safest_singles(candidates.front(), random);
}

}  // namespace seabattle::expert
