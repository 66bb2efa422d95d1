#include <fmt/format.h>

#include "base/mean.h"
#include "tune/cached_hard.h"
#include "tune/commands.h"
#include "tune/fleet_sources.h"
#include "tune/in_parallel.h"

namespace seabattle::tuning {

void measure(const Setup& setup) {
  std::array<CachedHard, kShards> hard;
  for (const FleetSource& source : fleet_sources(setup.placer, setup.only)) {
    std::vector<double> games(setup.games);
    in_parallel(setup.games, [&](int shard, int game) {
      Random random(derived_seed(setup.seed, game));
      const Target target = source.draw(random);
      games[game] = setup.hard ? hard[shard].misses(target, random.next())
                               : setup.shooter.play(target, random.next()).misses;
    });
    Mean misses;
    for (const double game : games) misses.add(game);
    fmt::print("{:32}{:.2f}  standard error {:.2f}\n", source.name, misses.value(),
               misses.standard_error());
    std::fflush(stdout);
  }
}

}  // namespace seabattle::tuning
