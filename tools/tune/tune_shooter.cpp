// Fits the hypotheses to the training fleets, so that the answers surprise the shooter least.

#include <fmt/format.h>

#include "tune/commands.h"
#include "tune/spsa.h"
#include "tune/training_fleets.h"

namespace seabattle::tuning {
namespace {

double surprisal(const expert::ShooterTuning& tuning, const Setup& setup, const Outcome& outcome) {
  expert::Belief belief(tuning, setup.shooter.policies.back().wary_log_weights,
                        {.prior = expert::default_prior(tuning)});
  for (const Step& step : outcome.steps) belief.follow(step.before);
  return belief.surprisal();
}

}  // namespace

void tune_shooter(const Setup& setup) {
  Random random(setup.seed);
  TrainingFleets fleets(setup, random);
  const auto compare = [&](const expert::ShooterTuning& a, const expert::ShooterTuning& b) {
    const TrainingFleets::Draw draw = fleets.draw_batch(1, random).front();
    const Target target = fleets.target_of(draw);
    const Outcome outcome = setup.shooter.play(target, draw.seed);
    fleets.report(draw, target, outcome);
    return std::pair(surprisal(a, setup, outcome), surprisal(b, setup, outcome));
  };
  fmt::print("{}", as_header(spsa(setup.shooter.tuning, parameters_of(setup.shooter.tuning),
                                  setup.games, setup.rate, random, compare)));
}

}  // namespace seabattle::tuning
