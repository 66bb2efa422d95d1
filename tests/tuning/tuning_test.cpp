#include <gmock/gmock.h>

#include <set>

#include "base/mean.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_shooter.h"
#include "engine/habits.h"
#include "engine/regions.h"
#include "support/child.h"
#include "support/samples.h"
#include "tune/fleet_sources.h"
#include "tune/known_layouts.h"
#include "tune/learner.h"
#include "tune/least_squares.h"
#include "tune/spsa.h"
#include "tune/training_fleets.h"
#include "tune/trial.h"
#include "tune/wary_fit.h"

namespace seabattle::test {
namespace {

TEST(Trial, TakingOutLuckKeepsTheMeanAndCutsTheNoise) {
  Random random(1);
  Mean plain;
  Mean luckless;
  for (int game = 0; game < 1000; ++game) {
    const tuning::Target target = *tuning::with_fresh_singles(
        without_singles(sample_fleet().cells()), CellSet::all(), random);
    const auto long_ships_first = [&](const Position& known) {
      const CellSet afloat = without_singles(target.fleet.cells()) - known.fired();
      return (afloat.empty() ? known.open() : afloat).first();
    };
    luckless.add(tuning::luckless_misses(target, long_ships_first));
    plain.add(tuning::luckless_misses({target.fleet, {}}, long_ships_first));
  }
  EXPECT_NEAR(luckless.value(), plain.value(), 3 * plain.standard_error());
  EXPECT_LT(luckless.standard_error(), plain.standard_error() / 2);
}

TEST(Trial, KnowsTheChanceOfASingleAsTheSolverDoes) {
  Random random(1);
  const tuning::Target target = tuning::with_fresh_singles(sample_fleet(), random);
  const tuning::Luck luck(target);
  Solver solver;
  solver.load({{}, {}, without_singles(sample_fleet().cells())});
  const Odds odds = solver.odds();
  for (const Cell each : CellSet::all()) {
    EXPECT_NEAR(luck.chance_of_single(each), odds.cells[each], 1e-5) << each;
  }
}

TEST(ShooterConfig, TakingOutTheLuckOfItsDiceKeepsTheMean) {
  const tuning::ShooterConfig config;
  Mean luck;
  for (int seed = 0; seed < 100; ++seed) {
    const tuning::Outcome outcome = config.play({sample_fleet(), {}}, seed);
    luck.add(outcome.misses - static_cast<double>(outcome.steps.size() - Fleet::kCells));
  }
  EXPECT_GT(luck.standard_error(), 0);
  EXPECT_NEAR(luck.value(), 0, 3 * luck.standard_error());
}

TEST(LeastSquares, RecoversTheWeightsOfInputsThatGoTogether) {
  constexpr int kSamples = 500;
  Random random(1);
  tuning::LeastSquares fit(3);
  for (int sample = 0; sample < kSamples; ++sample) {
    const auto shared = static_cast<float>(random.unit());
    const std::array<float, 3> inputs{shared, shared + static_cast<float>(random.below(3)), 0};
    fit.add(inputs, (2 * inputs[0]) - inputs[1]);
  }
  EXPECT_THAT(fit.solve(1e-6), ::testing::Pointwise(::testing::DoubleNear(0.02), {2.0, -1.0, 0.0}));
}

TEST(Learner, ImprovesOnFiringAtRandom) {
  constexpr int kGamesInABatch = 200;
  tuning::ShooterConfig shooter{.policies = {{}}};
  tuning::Learner learner;
  learner.take_up(shooter.policies.front());
  Random random(1);
  const tuning::FleetSource packed = tuning::fleet_sources({}, "packed").front();
  std::array<Mean, 5> misses;
  for (Mean& batch : misses) {
    while (batch.count() < kGamesInABatch) {
      const tuning::Target target = packed.draw(random);
      const tuning::Outcome outcome = shooter.play(target, random.next());
      learner.study(target, outcome, 0);
      batch.add(outcome.misses);
    }
    learner.update(30);  // Far enough to outweigh the whims.
    shooter.policies = {learner.policy()};
  }
  EXPECT_LT(misses.back().value(), misses.front().value() - 1);
}

TEST(WaryFit, ComesToExpectThePlacesThatItIsShown) {
  Random random(1);
  tuning::WaryFit fit(expert::kTunedShooter, {}, 2);
  for (int game = 0; game < 30; ++game) fit.add(habit_fleet(Habit::inland, random));
  const expert::PerKind log_weights = fit.refit();
  const auto log_weight = [&](const char* origin) {
    return log_weights[expert::kind_of(*Ship::at(cell(origin), 2, Direction::across))];
  };
  EXPECT_GT(log_weight("B 1"), log_weight("B 0") + 0.5);
}

#ifdef NDEBUG
TEST(TrainingFleets, BringBackBredLayoutsWithOtherSingles) {
  Random random(1);
  tuning::TrainingFleets fleets({.adversary_percent = 100}, random);
  std::set<CellSet> layouts;
  std::set<CellSet> whole_fleets;
  int replayed = 0;
  int repeated = 0;
  for (int game = 0; game < 16'000; ++game) {
    const tuning::TrainingFleets::Draw draw = fleets.draw_batch(1, random).front();
    const tuning::Target target = fleets.target_of(draw);
    const bool is_new_layout = layouts.insert(without_singles(target.fleet.cells())).second;
    const bool is_new_fleet = whole_fleets.insert(target.fleet.cells()).second;
    fleets.report(draw, target, {.misses = 38});
    if (!draw.replayed) continue;
    EXPECT_FALSE(is_new_layout);
    ++replayed;
    repeated += is_new_fleet ? 0 : 1;
  }
  EXPECT_GT(replayed, 200);
  EXPECT_LT(repeated, replayed / 10);
}
#endif

TEST(KnownLayouts, AreThoseThatThePlacerUses) {
  EXPECT_EQ(tuning::layouts_of({.tightest = 20}, 1000).size(), expert::tightest_layouts().size());
}

TEST(Spsa, FindsTheBottomOfANoisyBowl) {
  Random random(1);
  const auto cost = [&](const expert::PlacerTuning& tuning) {
    return std::pow(tuning.packing - 3, 2) + random.unit();
  };
  const expert::PlacerTuning start;
  const expert::PlacerTuning end =
      tuning::spsa(start, tuning::parameters_of(start), 2000, 0.05, random,
                   [&](const auto& a, const auto& b) { return std::pair(cost(a), cost(b)); });
  EXPECT_NEAR(end.packing, 3, 0.1);
}

TEST(Parameters, CoverEveryConstantAndWriteTheHeadersAsTheyAre) {
  EXPECT_EQ(tuning::parameters_of(expert::kTunedShooter).size(),
            sizeof(expert::ShooterTuning) / sizeof(float));
  EXPECT_EQ(tuning::parameters_of(expert::kTunedPlacer).size(),
            sizeof(expert::PlacerTuning) / sizeof(float));
  EXPECT_EQ(tuning::as_header(expert::kTunedShooter),
            read_file(source_file("src/engine/expert/tuned_shooter.h")));
  EXPECT_EQ(tuning::as_header(expert::kTunedPlacer),
            read_file(source_file("src/engine/expert/tuned_placer.h")));
  EXPECT_EQ(tuning::as_text(expert::learned_policies()),
            read_file(source_file("src/engine/expert/learned/policies.csv")));
}

TEST(Parameters, AFileChangesTheConstantsThatItNames) {
  const Scratch scratch;
  write_file(scratch / "tuned.h", "    .packing = -7.500F,\n");
  EXPECT_EQ(tuning::read_placer(scratch / "tuned.h").packing, -7.5F);
  EXPECT_ANY_THROW(tuning::read_shooter(scratch / "tuned.h"));
}

TEST(Parameters, PoliciesAreReadBackWholeOrRefused) {
  const std::string whole = tuning::as_text(expert::learned_policies());
  const Scratch scratch;
  write_file(scratch / "whole.csv", whole);
  write_file(scratch / "short.csv", "1,2,\n");
  write_file(scratch / "long.csv", whole + "3,\n");
  EXPECT_EQ(tuning::read_policies(scratch / "whole.csv"), expert::learned_policies());
  EXPECT_ANY_THROW(tuning::read_policies(scratch / "short.csv"));
  EXPECT_ANY_THROW(tuning::read_policies(scratch / "long.csv"));
}

TEST(ListLayouts, AFullSearchGivesTheBuiltInTable) {
  EXPECT_EQ(run({program("bench-expert"), "list-layouts"}).out,
            read_file(source_file("src/engine/expert/layout_table.h")));
}

}  // namespace
}  // namespace seabattle::test
