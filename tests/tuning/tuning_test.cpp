#include <gmock/gmock.h>

#include "base/mean.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_shooter.h"
#include "engine/regions.h"
#include "support/child.h"
#include "support/samples.h"
#include "tune/adversary.h"
#include "tune/fleet_sources.h"
#include "tune/known_layouts.h"
#include "tune/learner.h"
#include "tune/least_squares.h"
#include "tune/spsa.h"
#include "tune/trial.h"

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

TEST(Trial, LuckAveragesZeroWhereTheSinglesFavourSomeCells) {
  Random random(1);
  Mean luck;
  for (int game = 0; game < 1000; ++game) {
    const tuning::Target target =
        tuning::expert_target({.tightest = 20, .single_on_rim = 1.5F}, random);
    const auto rim_first = [](const Position& known) {
      return (known.open().meets(kRim) ? known.open() & kRim : known.open()).first();
    };
    luck.add(tuning::luckless_misses(target, rim_first) -
             tuning::luckless_misses({target.fleet, {}}, rim_first));
  }
  EXPECT_NEAR(luck.value(), 0, 3 * luck.standard_error());
}

TEST(ShooterConfig, TakingOutTheLuckOfItsDiceKeepsTheMean) {
  const tuning::ShooterConfig config{expert::kTunedShooter, expert::kTunedPolicy};
  Mean luck;
  for (int seed = 0; seed < 200; ++seed) {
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
  std::vector<double> products(3);
  for (int sample = 0; sample < kSamples; ++sample) {
    const auto shared = static_cast<float>(random.unit());
    const std::array<float, 3> inputs{shared, shared + static_cast<float>(random.below(3)), 0};
    fit.add(inputs);
    for (int i = 0; i < 3; ++i) products[i] += inputs[i] * ((2 * inputs[0]) - inputs[1]) / kSamples;
  }
  EXPECT_THAT(fit.solve(products, 1e-6),
              ::testing::Pointwise(::testing::DoubleNear(0.02), {2.0, -1.0, 0.0}));
}

TEST(Learner, ImprovesOnFiringAtRandom) {
  tuning::Learner learner({.tuning = expert::kTunedShooter});
  Random random(1);
  const tuning::FleetSource packed = tuning::fleet_sources({}, "packed").front();
  std::array<Mean, 5> misses;
  for (Mean& batch : misses) {
    while (batch.count() < tuning::Learner::kGamesInABatch) {
      const tuning::Target target = packed.draw(random);
      batch.add(learner.play(target, random.next(), 3).misses);
    }
  }
  EXPECT_LT(misses.back().value(), misses.front().value() - 2);
}

TEST(Adversary, HidesSinglesWhereAFixedOrderComesLast) {
  Random random(1);
  tuning::Adversary adversary(random);
  for (int game = 0; game < 1500; ++game) {
    const Fleet fleet = adversary.draw(random);
    tuning::Outcome outcome;
    Position known;
    while (known.afloat().total() > 0) {
      const Cell shot = outcome.steps.emplace_back(known, known.open().first()).shot;
      known.record(shot, fleet.answer(shot, known.fired()));
    }
    outcome.misses = known.misses().size();
    adversary.report(outcome);
  }
  const CellSet best = adversary.costliest_fleets().front().cells();
  EXPECT_TRUE((best - without_singles(best)).meets(CellSet::row(kBoardSize - 1)));
}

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
  EXPECT_EQ(tuning::as_header(expert::kTunedPolicy),
            read_file(source_file("src/engine/expert/tuned_policy.h")));
}

TEST(Parameters, AFileChangesTheConstantsThatItNames) {
  const Scratch scratch;
  write_file(scratch / "tuned.h", "    .packing = -7.500F,\n");
  EXPECT_EQ(tuning::read_placer(scratch / "tuned.h").packing, -7.5F);
  EXPECT_ANY_THROW(tuning::read_shooter(scratch / "tuned.h"));
}

TEST(Parameters, APolicyIsReadBackWholeOrRefused) {
  EXPECT_EQ(tuning::read_policy(source_file("src/engine/expert/tuned_policy.h")),
            expert::kTunedPolicy);
  EXPECT_NE(tuning::read_policy(source_file("tools/tune/counter_policy.txt")),
            expert::kTunedPolicy);
  const Scratch scratch;
  write_file(scratch / "short.h", "    {1.000F, 2.000F},\n");
  EXPECT_ANY_THROW(tuning::read_policy(scratch / "short.h"));
}

TEST(ListLayouts, AFullSearchGivesTheBuiltInTable) {
  EXPECT_EQ(run({program("bench-expert"), "list-layouts"}).out,
            read_file(source_file("src/engine/expert/layout_table.h")));
}

}  // namespace
}  // namespace seabattle::test
