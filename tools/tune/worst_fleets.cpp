// Evolves fleets against the shooter. A fleet's misses vary far more from game to game than from
// one strong fleet to the next, so survivors are played again in each generation, and the figures
// that are printed come from fresh games.

#include <fmt/format.h>

#include <algorithm>

#include "base/mean.h"
#include "engine/placement.h"
#include "tune/adversary.h"
#include "tune/commands.h"
#include "tune/trial.h"

namespace seabattle::tuning {
namespace {

constexpr int kSearches = 6;
constexpr int kBredSearches = 2;
constexpr int kShares = kSearches + kBredSearches;  // Of the games.
constexpr int kPopulation = 24;
constexpr int kSurvivors = 8;
constexpr int kGenerations = 30;
constexpr int kFreshGames = 1000;

struct Candidate {
  Fleet fleet;
  Mean misses;
  CellSet untried;

  /// A fleet with few games must win by more.
  double fitness() const { return misses.value() - misses.standard_error(); }
};

void play(Candidate& candidate, int games, const Setup& setup, Random& random) {
  for (int game = 0; game < games; ++game) {
    const Outcome outcome = setup.shooter.play({candidate.fleet, {}}, random.next());
    candidate.misses.add(outcome.misses);
    candidate.untried = outcome.steps.back().before.open();
  }
}

/// Where the first four searches start: one among ordinary fleets, and three among packed ones.
std::vector<Fleet> drawn_fleets(Fleet (*draw)(Random&), Random& random) {
  std::vector<Fleet> fleets;
  while (std::ssize(fleets) < 4 * kPopulation) fleets.push_back(draw(random));
  return fleets;
}

/// Where the others do. Each of these costs as many games again as a search.
std::vector<Fleet> bred_fleets(const Setup& setup, Random& random) {
  Adversary adversary(random);
  for (int game = 0; game < setup.games / kShares; ++game) {
    const Fleet fleet = adversary.draw(random);
    adversary.report(setup.shooter.play({fleet, {}}, random.next()));
  }
  return adversary.costliest_fleets();
}

Fleet search(const std::vector<Fleet>& starts, const Setup& setup, Random& random) {
  const int games = std::max(2, setup.games / (kShares * kGenerations * kPopulation));
  std::vector<Candidate> population;
  population.reserve(starts.size());
  for (const Fleet& fleet : starts) population.push_back({fleet, {}});
  for (int generation = 0; generation < kGenerations; ++generation) {
    while (std::ssize(population) < kPopulation) {
      const Candidate& parent = population[random.below(kSurvivors)];
      population.push_back({mutated(parent.fleet, parent.untried, random), {}});
    }
    for (Candidate& candidate : population) play(candidate, games, setup, random);
    std::ranges::stable_sort(population, std::greater{}, &Candidate::fitness);
    population.erase(population.begin() + kSurvivors, population.end());
  }
  return population.front().fleet;
}

}  // namespace

void find_worst_fleets(const Setup& setup) {
  Random random(setup.seed);
  for (int i = 0; i < kSearches; ++i) {
    const std::vector<Fleet> starts =
        i < kSearches - kBredSearches ? drawn_fleets(i == 0 ? uniform_fleet : biased_fleet, random)
                                      : bred_fleets(setup, random);
    Candidate worst{search(starts, setup, random), {}};
    play(worst, std::min(kFreshGames, setup.games), setup, random);
    fmt::print("{}\n", worst.fleet.digits());
    std::fflush(stdout);
    fmt::print(stderr, "{:.2f} misses in {} fresh games, standard error {:.2f}\n",
               worst.misses.value(), worst.misses.count(), worst.misses.standard_error());
  }
}

}  // namespace seabattle::tuning
