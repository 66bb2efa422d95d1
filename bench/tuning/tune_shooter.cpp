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
      misses.add(setup.hard ? hard.misses(target, seed) : setup.gunner.misses(target, seed));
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
  Mean adversary_misses;
  const auto compare = [&](const expert::ShooterTuning& a, const expert::ShooterTuning& b) {
    const bool bred = random.below(100) < setup.adversary_percent;
    const Target target =
        bred ? Target{adversary.draw(random), {}} : rivals[random.weighted(shares)].draw(random);
    const std::uint64_t seed = random.next();
    const std::pair misses(setup.gunner.with(a).misses(target, seed),
                           setup.gunner.with(b).misses(target, seed));
    if (bred) {
      adversary.report((misses.first + misses.second) / 2);
      adversary_misses.add((misses.first + misses.second) / 2);
    }
    return misses;
  };
  fmt::print("{}", as_header(descend(setup.gunner.tuning, knobs_of(setup.gunner.tuning),
                                     setup.games / 2, setup.rate, random, compare)));
  if (adversary_misses.count() == 0) return;
  fmt::print(stderr, "the adversary's fleets cost {:.2f}\n", adversary_misses.value());
}

}  // namespace seabattle::tuning
