#include <fmt/format.h>

#include "tune/commands.h"
#include "tune/descend.h"
#include "tune/jury.h"
#include "tune/learner.h"
#include "tune/rivals.h"

namespace seabattle::tuning {

void tune_placer(const Setup& setup) {
  constexpr int kGamesInAPair = 4;
  constexpr double kCounterRate = 3;  // It keeps learning, or any bias would look free.
  Jury jury(setup);
  Random random(setup.seed);
  Learner counter(setup.gunner);
  const auto cost = [&](const expert::PlacerTuning& placer, std::uint64_t seed) {
    Random luck(seed);
    const Target target = expert_target(placer, luck);
    const std::uint64_t dice = luck.next();
    return -jury.cost(counter.play(target, dice, kCounterRate).misses, target, dice);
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
