#include <fmt/format.h>

#include "engine/expert/placer.h"
#include "tuning/commands.h"
#include "tuning/descend.h"
#include "tuning/quick_hard.h"

namespace seabattle::tuning {

void tune_placer(const Setup& setup) {
  constexpr int kGamesInAPair = 4;
  const double wariness = setup.adversary_percent / 100.0;
  QuickHard hard;
  Random random(setup.seed);
  const auto cost = [&](const expert::PlacerTuning& placer, std::uint64_t seed) {
    Random luck(seed);
    const Target target{expert::hidden_fleet(luck, placer), {}};
    return -((1 - wariness) * hard.misses(target, seed)) -
           (wariness * setup.gunner.aware_of(placer).play(target, seed).misses);
  };
  const auto compare = [&](const expert::PlacerTuning& a, const expert::PlacerTuning& b) {
    const std::uint64_t seed = random.next();
    return std::pair(cost(a, seed), cost(b, seed));
  };
  const auto knobs = knobs_of(setup.placer);
  const int pairs = setup.games / kGamesInAPair;
  fmt::print("{}", as_header(descend(setup.placer, knobs.first(knobs.size() - kShelterKnobs), pairs,
                                     setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
