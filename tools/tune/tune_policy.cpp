#include <fmt/format.h>

#include <algorithm>

#include "tune/commands.h"
#include "tune/knobs.h"
#include "tune/learner.h"
#include "tune/opposition.h"

namespace seabattle::tuning {

void tune_policy(const Setup& setup) {
  constexpr int kReports = 10;
  constexpr double kRateScale = 1000;  // So that one `--rate` suits every tuner.
  Random random(setup.seed);
  Opposition opposition(setup, random);
  Learner learner(setup.gunner);
  for (int game = 1; game <= setup.games; ++game) {
    const double rate = kRateScale * setup.rate * (setup.games - game) / setup.games;
    const Target target = opposition.draw(random);
    opposition.report(learner.play(target, random.next(), rate));
    if (game % std::max(1, setup.games / kReports) == 0) {
      fmt::print(stderr, "{} games:{}\n", game, opposition.progress());
    }
  }
  fmt::print("{}", as_header(learner.gunner().policy));
}

}  // namespace seabattle::tuning
