#include <fmt/format.h>

#include "base/mean.h"
#include "tune/commands.h"
#include "tune/descend.h"
#include "tune/opposition.h"
#include "tune/quick_hard.h"

namespace seabattle::tuning {

void measure(const Setup& setup) {
  QuickHard hard;
  for (const Rival& rival : rivals(setup.placer, setup.only)) {
    Random random(setup.seed);
    Mean misses;
    for (int game = 0; game < setup.games; ++game) {
      const Target target = rival.draw(random);
      const std::uint64_t seed = random.next();
      misses.add(setup.hard ? hard.misses(target, seed) : setup.gunner.play(target, seed).misses);
    }
    fmt::print("{:32}{:.2f}  standard error {:.2f}\n", rival.name, misses.value(),
               misses.standard_error());
  }
}

void tune_shooter(const Setup& setup) {
  Random random(setup.seed);
  Opposition opposition(setup, random);
  const auto compare = [&](const expert::ShooterTuning& a, const expert::ShooterTuning& b) {
    const Target target = opposition.draw(random);
    const std::uint64_t seed = random.next();
    const Outcome first = setup.gunner.with(a).play(target, seed);
    const Outcome second = setup.gunner.with(b).play(target, seed);
    opposition.report(first);
    opposition.report(second);
    return std::pair(first.misses, second.misses);
  };
  fmt::print("{}", as_header(descend(setup.gunner.tuning, knobs_of(setup.gunner.tuning),
                                     setup.games / 2, setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
