// Searches for the fleets that cost the shooter most: first for the long ships, and then for the
// singles. A fleet's misses vary far more from game to game than from one strong fleet to the next,
// so the figures that are printed come from fresh games.

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "base/mean.h"
#include "command_line/usage.h"
#include "engine/regions.h"
#include "tune/adversary.h"
#include "tune/commands.h"
#include "tune/in_parallel.h"
#include "tune/singles_search.h"

namespace seabattle::tuning {
namespace {

constexpr int kBreedings = 4;  // Each tends to find another family of layouts.

struct Candidate {
  Fleet fleet;
  Mean misses;
};

/// The layout that costs most with even singles, by successive halving.
Fleet costliest(const std::vector<Fleet>& fleets, const ShooterConfig& shooter, int games,
                Random& random) {
  std::vector<Candidate> candidates;
  candidates.reserve(fleets.size());
  for (const Fleet& fleet : fleets) candidates.push_back({fleet});
  const int games_in_a_round = games / static_cast<int>(std::bit_width(fleets.size()));
  while (candidates.size() > 1) {
    for (int game = 0; game < games_in_a_round; ++game) {
      Candidate& candidate = candidates[game % candidates.size()];
      const Target target = with_fresh_singles(candidate.fleet, random);
      candidate.misses.add(shooter.play(target, random.next()).misses);
    }
    std::ranges::stable_sort(candidates, std::greater{},
                             [](const Candidate& each) { return each.misses.value(); });
    candidates.erase(candidates.begin() + (std::ssize(candidates) / 2), candidates.end());
  }
  return candidates.front().fleet;
}

Fleet bred_layout(ShooterConfig shooter, int games, Random& random) {
  constexpr int kShortLife = 15;
  shooter.effort = {};  // More is slow, and hardly changes which layouts cost most.
  Adversary adversary(kShortLife, random);
  for (int game = 0; game < games * 7 / 8; ++game) {
    const int hider = adversary.next_hider();
    const Target target = adversary.target_of(hider, random);
    adversary.report(hider, shooter.play(target, random.next()).misses);
    adversary.renew(random);
  }
  return costliest(adversary.costliest_fleets(), shooter, games / 8, random);
}

void print_with_worst_singles(const Fleet& layout, const Setup& setup, int games, Random& random) {
  constexpr int kGamesOfAPlan = 10;  // Their mean is one sample, since they share its accidents.
  const Fleet fleet = with_worst_singles(layout, setup.shooter, games * 3 / 4, random);
  Mean misses;
  while (misses.count() < std::max(games / 4 / kGamesOfAPlan, 2)) {
    const auto plan = setup.shooter.plan_for(without_singles(fleet.cells()), random);
    double sum = 0;
    for (int game = 0; game < kGamesOfAPlan; ++game) {
      sum += setup.shooter.play({fleet}, random.next(), plan).misses;
    }
    misses.add(sum / kGamesOfAPlan);
  }
  fmt::print("{}  {:.2f} misses, standard error {:.2f}\n", fleet.digits(), misses.value(),
             misses.standard_error());
  std::fflush(stdout);
}

}  // namespace

void find_worst_fleets(const Setup& setup) {
  std::optional<Fleet> given;
  if (!setup.layout.empty()) {
    const Result<Fleet> fleet = Fleet::from_digits(setup.layout);
    if (!fleet) throw cli::UsageError("--layout: " + fleet.error().text);
    given = *fleet;
  }
  const int searches = given ? kShards : kBreedings;
  const int games = setup.games / searches;
  in_parallel(searches, [&](int /*shard*/, int search) {
    Random random(derived_seed(setup.seed, search));
    const Fleet layout = given ? *given : bred_layout(setup.shooter, games / 2, random);
    print_with_worst_singles(layout, setup, given ? games : games / 2, random);
  });
}

}  // namespace seabattle::tuning
