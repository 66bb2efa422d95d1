#include <fmt/format.h>

#include "base/mean.h"
#include "cli/usage.h"
#include "tuning/adversary.h"
#include "tuning/commands.h"
#include "tuning/descend.h"
#include "tuning/quick_hard.h"
#include "tuning/rivals.h"

namespace seabattle::tuning {
namespace {

std::vector<Rival> chosen_rivals(const Setup& setup) {
  std::vector<Rival> rivals = usual_rivals(setup.placer);
  if (setup.only.empty()) return rivals;
  std::erase_if(rivals, [&](const Rival& rival) { return rival.name != setup.only; });
  if (rivals.empty()) throw cli::UsageError("no rival is called " + setup.only);
  return rivals;
}

}  // namespace

void measure(const Setup& setup) {
  QuickHard hard;
  for (const Rival& rival : chosen_rivals(setup)) {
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
  const std::vector<Rival> rivals = chosen_rivals(setup);
  std::vector<double> shares;
  shares.reserve(rivals.size());
  for (const Rival& rival : rivals) shares.push_back(rival.share);
  Random random(setup.seed);
  Adversary adversary(random);
  const auto compare = [&](const expert::ShooterTuning& a, const expert::ShooterTuning& b) {
    const bool bred = random.below(100) < setup.adversary_percent;
    const Target target =
        bred ? Target{adversary.draw(random), {}} : rivals[random.weighted(shares)].draw(random);
    const std::uint64_t seed = random.next();
    const Outcome first = setup.gunner.with(a).play(target, seed);
    const Outcome second = setup.gunner.with(b).play(target, seed);
    if (bred) {
      adversary.report({(first.misses + second.misses) / 2, first.untried | second.untried});
    }
    return std::pair(first.misses, second.misses);
  };
  fmt::print("{}", as_header(descend(setup.gunner.tuning, knobs_of(setup.gunner.tuning),
                                     setup.games / 2, setup.rate, random, compare)));
  if (setup.adversary_percent == 0) return;
  fmt::print(stderr, "the adversary's best fleets cost about {:.1f}\n",
             fmt::join(adversary.best_misses(), " "));
}

}  // namespace seabattle::tuning
