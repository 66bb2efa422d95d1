#include <fmt/format.h>

#include "engine/expert/placer.h"
#include "tuning/commands.h"
#include "tuning/descend.h"
#include "tuning/trial.h"

namespace seabattle::tuning {

expert::ShooterTuning naive_shooter() {
  constexpr float kNever = -20;
  constexpr float kTieBreak = 1e-4F;
  return {.spread_prior = kNever,
          .inland_prior = kNever,
          .rim_prior = kNever,
          .loose_prior = kNever,
          .tight_prior = kNever,
          .coastal_prior = kNever,
          .noise = kTieBreak,
          .last_noise = kTieBreak};
}

expert::ShooterTuning aware_of(const expert::PlacerTuning& placer, expert::ShooterTuning shooter) {
  // While long ships are afloat, singles make about this much of a cell's worth.
  constexpr float kShare = 0.7F;
  shooter.on_rim += kShare * placer.single_on_rim;
  shooter.in_corner += kShare * placer.single_in_corner;
  shooter.near_rim += kShare * placer.single_near_rim;
  shooter.by_wreck += kShare * placer.single_by_zone;
  shooter.last_on_rim += placer.single_on_rim;
  shooter.last_in_corner += placer.single_in_corner;
  shooter.last_near_rim += placer.single_near_rim;
  shooter.last_by_wreck += placer.single_by_zone;
  shooter.last_by_single += placer.single_by_single;
  return shooter;
}

void tune_placer(const Setup& setup) {
  constexpr int kGamesInAPair = 4;
  const double wariness = setup.adversary_percent / 100.0;
  Random random(setup.seed);
  const auto cost = [&](const expert::PlacerTuning& placer, std::uint64_t seed) {
    Random luck(seed);
    const Target target{expert::hidden_fleet(luck, placer), {}};
    return -((1 - wariness) * luckless_misses(target, naive_shooter(), seed, setup.effort)) -
           (wariness * luckless_misses(target, aware_of(placer, setup.shooter), seed));
  };
  const auto compare = [&](const expert::PlacerTuning& a, const expert::PlacerTuning& b) {
    const std::uint64_t seed = random.next();
    return std::pair(cost(a, seed), cost(b, seed));
  };
  const int pairs = setup.games / kGamesInAPair;
  fmt::print("{}", as_header(descend(setup.placer, pairs, setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
