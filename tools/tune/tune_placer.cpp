#include <fmt/format.h>

#include "tune/commands.h"
#include "tune/fleet_sources.h"
#include "tune/placer_objective.h"
#include "tune/spsa.h"

namespace seabattle::tuning {

void tune_placer(const Setup& setup) {
  constexpr int kGamesInAPair = 4;
  PlacerObjective objective(setup);
  Random random(setup.seed);
  const auto cost = [&](const expert::PlacerTuning& placer, std::uint64_t seed) {
    Random luck(seed);
    const Target target = expert_target(placer, luck);
    const std::uint64_t shooter_seed = luck.next();
    return -objective.cost(setup.shooter.play(target, shooter_seed).misses, target, shooter_seed);
  };
  const auto compare = [&](const expert::PlacerTuning& a, const expert::PlacerTuning& b) {
    const std::uint64_t seed = random.next();
    return std::pair(cost(a, seed), cost(b, seed));
  };
  const auto parameters = parameters_of(setup.placer);
  const int pairs = setup.games / kGamesInAPair;
  fmt::print("{}",
             as_header(spsa(setup.placer, parameters.first(parameters.size() - kMemoryParameters),
                            pairs, setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
