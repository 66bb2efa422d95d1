#include <fmt/format.h>

#include "base/mean.h"
#include "cli/usage.h"
#include "tuning/adversary.h"
#include "tuning/commands.h"
#include "tuning/descend.h"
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
  for (const Rival& rival : chosen_rivals(setup)) {
    Random random(setup.seed);
    Mean misses;
    for (int game = 0; game < setup.games; ++game) {
      const Target target = rival.draw(random);
      misses.add(luckless_misses(target, setup.shooter, random.next(), setup.effort));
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
    const std::pair misses(luckless_misses(target, a, seed, setup.effort),
                           luckless_misses(target, b, seed, setup.effort));
    if (bred) {
      adversary.report((misses.first + misses.second) / 2);
      adversary_misses.add((misses.first + misses.second) / 2);
    }
    return misses;
  };
  fmt::print("{}", as_header(descend(setup.shooter, setup.games / 2, setup.rate, random, compare)));
  fmt::print(stderr, "the adversary's fleets cost {:.2f}\n", adversary_misses.value());
}

}  // namespace seabattle::tuning
