#include <fmt/format.h>

#include <algorithm>

#include "tune/commands.h"
#include "tune/learner.h"
#include "tune/parameters.h"
#include "tune/training_fleets.h"

namespace seabattle::tuning {

void tune_policy(const Setup& setup) {
  constexpr int kReports = 10;
  constexpr double kRateScale = 1000;  // So that one `--rate` suits every tuner.
  Random random(setup.seed);
  TrainingFleets fleets(setup, random);
  Learner learner(setup.shooter);
  for (int game = 1; game <= setup.games; ++game) {
    const double rate = kRateScale * setup.rate * (setup.games - game) / setup.games;
    const Target target = fleets.draw(random);
    fleets.report(learner.play(target, random.next(), rate));
    if (game % std::max(1, setup.games / kReports) == 0) {
      fmt::print(stderr, "{} games:{}\n", game, fleets.progress());
    }
  }
  fmt::print("{}", as_header(learner.config().policy));
}

}  // namespace seabattle::tuning
