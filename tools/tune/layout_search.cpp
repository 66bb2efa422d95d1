#include "tune/layout_search.h"

#include <algorithm>

#include "engine/regions.h"
#include "tune/adversary.h"
#include "tune/mutation.h"
#include "tune/race.h"

namespace seabattle::tuning {
namespace {

PlayOn with_even_singles(const ShooterConfig& shooter, Random& random) {
  return [&](const Fleet& fleet) {
    return shooter.play(with_fresh_singles(fleet, random), random.next()).misses;
  };
}

/// Goes anywhere, though seldom where it would take much more room.
Fleet neighbour_of(const Fleet& fleet, Random& random) {
  constexpr double kLikingForRoom = 0.7;
  const auto liking = [](const LongShips& ships) {
    return kLikingForRoom * room_of(cells_of(ships)).size();
  };
  return with_a_ship_moved(fleet, liking, random);
}

}  // namespace

Fleet bred_layout(ShooterConfig shooter, int games, Random& random) {
  constexpr int kShortLife = 15;
  shooter.effort = {};
  Adversary adversary(kShortLife, random);
  for (int game = 0; game < games * 7 / 8; ++game) {
    const int hider = adversary.next_hider(random);
    const Target target = adversary.target_of(hider, random);
    adversary.report(hider, shooter.play(target, random.next()));
    adversary.renew(random);
  }
  std::vector<Candidate> survivors;
  for (const Fleet& fleet : adversary.costliest_fleets()) survivors.push_back({fleet});
  return costliest(survivors, games / 8, with_even_singles(shooter, random));
}

Fleet climbed_layout(Fleet start, ShooterConfig shooter, int games, Random& random) {
  constexpr int kSteps = 16;
  constexpr int kDraws = 64;
  shooter.effort = {};
  const auto layout_of = [](const Candidate& one) { return without_singles(one.fleet.cells()); };
  for (int step = 0; step < kSteps; ++step) {
    std::vector<Candidate> candidates{{start}};
    for (int draw = 0; draw < kDraws; ++draw) {
      Candidate moved{neighbour_of(start, random)};
      if (draw % 2 == 1) moved.fleet = neighbour_of(moved.fleet, random);
      const bool is_new = std::ranges::count(candidates, layout_of(moved), layout_of) == 0;
      if (is_new) candidates.push_back(moved);
    }
    start = costliest(candidates, games / kSteps, with_even_singles(shooter, random));
  }
  return start;
}

}  // namespace seabattle::tuning
