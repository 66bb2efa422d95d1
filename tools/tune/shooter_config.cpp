#include "tune/shooter_config.h"

#include <cmath>

#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

using expert::Option;

void add(Step::PerFeature& sum, const Option& option, double factor) {
  const auto features = values_of(option.features);
  for (int i = 0; i < expert::kFeatureCount; ++i)
    sum[i] += static_cast<float>(factor) * features[i];
}

/// `singles` are those whose finding is to count as luck, and `room` is where they could be.
void note_choice(Step& step, const expert::Choice& choice, CellSet singles, CellSet room) {
  constexpr double kNegligible = 1e-6;
  step.context = choice.context;
  Step::PerFeature average{};
  double expected_saving = 0;
  for (const Option& option : choice.options) {
    const bool chosen = option.cell == step.shot;
    if (option.chance < kNegligible && !chosen) continue;
    add(average, option, option.chance);
    step.excess_surprisal += (option.chance - (chosen ? 1 : 0)) * std::log(option.chance);
    if (chosen) add(step.score, option, 1);
    if (!singles.contains(option.cell)) continue;
    const CellSet found{option.cell};
    const double saving = known_hunt_cost(singles, room) -
                          known_hunt_cost(singles - found, room - found.with_border());
    expected_saving += option.chance * saving;
    add(step.luck_gradient, option, -option.chance * saving);
    if (chosen) step.misses += saving;
  }
  step.misses -= expected_saving;
  for (int i = 0; i < expert::kFeatureCount; ++i) {
    step.score[i] -= average[i];
    step.luck_gradient[i] += static_cast<float>(expected_saving) * average[i];
  }
}

}  // namespace

// A cell is fired at unless it comes after every single, or after one beside it.
double known_hunt_cost(CellSet singles, CellSet open) {
  const double afloat = singles.size();
  const CellSet beside = (singles.with_border() - singles) & open;
  return (0.5 * beside.size()) + (afloat / (afloat + 1) * (open - singles.with_border()).size());
}

Outcome ShooterConfig::play(const Target& target, std::uint64_t seed) const {
  static Solver solver;  // Setting one up costs more than a game.
  Random random(seed);
  expert::ShooterTuning hypotheses = tuning;
  expert::OpponentModel opponent{.prior = expert::default_prior(tuning)};
  if (!known_layouts.empty()) {
    hypotheses.tightest_cost_weight = 1;
    opponent.layouts = known_layouts;
  }
  expert::Shooter shooter(effort, hypotheses, policy);
  shooter.expect(opponent);
  const CellSet long_ships = without_singles(target.fleet.cells());
  const CellSet room = ~long_ships.with_border();
  const CellSet fixed_singles =
      target.single_cells.empty() ? target.fleet.cells() - long_ships : CellSet{};
  Luck luck(target);
  Outcome outcome;
  for (Position position; position.afloat().total() > 0;) {
    Step step{.before = position, .shot = shooter.choose(position, solver, random)};
    note_choice(step, shooter.last_choice(), fixed_singles - position.fired(),
                room & position.open());
    const Answer answer = target.fleet.answer(step.shot, position.fired());
    position.record(step.shot, answer);
    step.misses += (answer == Answer::miss ? 1 : 0) + luck.of(step.shot, answer);
    outcome.misses += step.misses;
    outcome.steps.push_back(step);
  }
  return outcome;
}

}  // namespace seabattle::tuning
