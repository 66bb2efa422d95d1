#include <fmt/format.h>

#include "base/mean.h"
#include "tune/cached_hard.h"
#include "tune/commands.h"
#include "tune/spsa.h"
#include "tune/training_fleets.h"

namespace seabattle::tuning {

void measure(const Setup& setup) {
  CachedHard hard;
  for (const FleetSource& source : fleet_sources(setup.placer, setup.only)) {
    Random random(setup.seed);
    Mean misses;
    for (int game = 0; game < setup.games; ++game) {
      const Target target = source.draw(random);
      const std::uint64_t seed = random.next();
      misses.add(setup.hard ? hard.misses(target, seed) : setup.shooter.play(target, seed).misses);
    }
    fmt::print("{:32}{:.2f}  standard error {:.2f}\n", source.name, misses.value(),
               misses.standard_error());
  }
}

void tune_shooter(const Setup& setup) {
  Random random(setup.seed);
  TrainingFleets fleets(setup, random);
  const auto compare = [&](const expert::ShooterTuning& a, const expert::ShooterTuning& b) {
    const Target target = fleets.draw(random);
    const std::uint64_t seed = random.next();
    const Outcome first = setup.shooter.with(a).play(target, seed);
    const Outcome second = setup.shooter.with(b).play(target, seed);
    fleets.report(first);
    fleets.report(second);
    return std::pair(first.misses, second.misses);
  };
  fmt::print("{}", as_header(spsa(setup.shooter.tuning, parameters_of(setup.shooter.tuning),
                                  setup.games / 2, setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
