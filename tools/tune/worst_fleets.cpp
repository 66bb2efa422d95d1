// Searches for the fleets that cost the shooter most: first for the long ships, and then for the
// singles. A fleet's misses vary far more from game to game than from one strong fleet to the next,
// so the figures that are printed come from fresh games.

#include <fmt/format.h>

#include <algorithm>

#include "base/mean.h"
#include "command_line/usage.h"
#include "tune/commands.h"
#include "tune/fleet_sources.h"
#include "tune/in_parallel.h"
#include "tune/layout_search.h"
#include "tune/plan_cache.h"
#include "tune/singles_search.h"

namespace seabattle::tuning {
namespace {

constexpr int kSearches = 4;  // Each tends to find another family of layouts.

void print_with_worst_singles(const Fleet& layout, const Setup& setup, int games, Random& random) {
  constexpr int kGamesOfASample = 10;  // Their mean is one sample, since they share their plans.
  const Fleet fleet = with_worst_singles(layout, setup.shooter, games * 3 / 4, random);
  Mean misses;
  while (misses.count() < std::max(games / 4 / kGamesOfASample, 2)) {
    PlanCache plans(setup.shooter, kGamesOfASample);
    double sum = 0;
    for (int game = 0; game < kGamesOfASample; ++game) sum += plans.play({fleet}, random).misses;
    misses.add(sum / kGamesOfASample);
  }
  fmt::print("{}  {:.2f} misses, standard error {:.2f}\n", fleet.digits(), misses.value(),
             misses.standard_error());
  std::fflush(stdout);
}

std::optional<Fleet> given_layout(const Setup& setup) {
  if (setup.layout.empty()) return std::nullopt;
  const Result<Fleet> fleet = Fleet::from_digits(setup.layout);
  if (!fleet) throw cli::UsageError("--layout: " + fleet.error().text);
  return *fleet;
}

}  // namespace

void find_worst_fleets(const Setup& setup) {
  const std::optional<Fleet> given = given_layout(setup);
  const int searches = given ? kShards : kSearches;
  const int games = setup.games / searches;
  // A game that finds a layout is some ten times quicker than one that finds its singles.
  const int layout_games = given && !setup.climb ? 0 : games * 7 / 8;
  in_parallel(searches, [&](int /*shard*/, int search) {
    Random random(derived_seed(setup.seed, search));
    Fleet layout = given ? *given : expert_target(setup.placer, random).fleet;
    if (setup.climb) {
      layout = climbed_layout(layout, setup.shooter, layout_games, random);
    } else if (!given) {
      layout = bred_layout(setup.shooter, layout_games, random);
    }
    print_with_worst_singles(layout, setup, games - layout_games, random);
  });
}

}  // namespace seabattle::tuning
