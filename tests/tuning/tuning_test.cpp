#include <gmock/gmock.h>

#include "base/mean.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_shooter.h"
#include "engine/regions.h"
#include "support/child.h"
#include "support/samples.h"
#include "tuning/descend.h"
#include "tuning/trial.h"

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

TEST(Descend, FindsTheBottomOfANoisyBowl) {
  Random random(1);
  const auto cost = [&](const expert::PlacerTuning& tuning) {
    return std::pow(tuning.packing - 3, 2) + random.unit();
  };
  const expert::PlacerTuning start;
  const expert::PlacerTuning end =
      tuning::descend(start, tuning::knobs_of(start), 2000, 0.05, random,
                      [&](const auto& a, const auto& b) { return std::pair(cost(a), cost(b)); });
  EXPECT_NEAR(end.packing, 3, 0.1);
}

TEST(Knobs, CoverEveryConstantAndWriteTheHeadersAsTheyAre) {
  EXPECT_EQ(tuning::knobs_of(expert::kTunedShooter).size(),
            sizeof(expert::ShooterTuning) / sizeof(float));
  EXPECT_EQ(tuning::knobs_of(expert::kTunedPlacer).size(),
            sizeof(expert::PlacerTuning) / sizeof(float));
  EXPECT_EQ(tuning::as_header(expert::kTunedShooter),
            read_file(source_file("src/engine/expert/tuned_shooter.h")));
  EXPECT_EQ(tuning::as_header(expert::kTunedPlacer),
            read_file(source_file("src/engine/expert/tuned_placer.h")));
}

TEST(Knobs, AFileChangesTheConstantsThatItNames) {
  const Scratch scratch;
  write_file(scratch / "tuned.h", "    .packing = -7.500F,\n");
  EXPECT_EQ(tuning::read_placer(scratch / "tuned.h").packing, -7.5F);
  EXPECT_ANY_THROW(tuning::read_shooter(scratch / "tuned.h"));
}

TEST(ListLayouts, AFullSearchGivesTheBuiltInTable) {
  EXPECT_EQ(run({program("bench-expert"), "list-layouts"}).out,
            read_file(source_file("src/engine/expert/layout_table.h")));
}

}  // namespace
}  // namespace seabattle::test
