#include "engine/engine.h"

#include <gtest/gtest.h>

#include "engine/placement.h"
#include "play.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

std::vector<Cell> shots_to_sink(const Fleet& fleet, const EngineOptions& options) {
  Engine engine(options);
  Position known;
  std::vector<Cell> shots;
  while (known.afloat().total() > 0 && shots.size() < Cell::kCount) {
    shots.push_back(engine.choose_shot(known).value());
    EXPECT_TRUE(known.open().contains(shots.back())) << known.marks();
    known.record(shots.back(), fleet.answer(shots.back(), known.fired()));
  }
  return shots;
}

class EachLevel : public ::testing::TestWithParam<Level> {};

TEST_P(EachLevel, SinksAFleetFiringOnlyAtOpenCellsAndASeedRepeats) {
  const EngineOptions options{.level = GetParam(), .seed = 1, .guard = kNoGuard};
  EXPECT_EQ(shots_to_sink(sample_fleet(), options), shots_to_sink(sample_fleet(), options));
  EXPECT_EQ(Engine(options).place_fleet(), Engine(options).place_fleet());
  EXPECT_NE(Engine(options).place_fleet(), Engine({.level = GetParam(), .seed = 2}).place_fleet());
}

TEST_P(EachLevel, FiresAtEveryCellOnceWhateverTheAnswers) {
  for (const int kinds : {1, 2, 3}) {
    Engine engine({.level = GetParam(), .seed = 3});
    Random random(kinds);
    Position known = position(std::string(30, 'o'));
    while (const std::optional<Cell> shot = engine.choose_shot(known)) {
      ASSERT_FALSE(known.fired().contains(*shot));
      known.record(*shot, static_cast<Answer>(random.below(kinds)));
    }
    EXPECT_EQ(known.fired(), CellSet::all());
  }
}

INSTANTIATE_TEST_SUITE_P(Engine, EachLevel,
                         ::testing::Values(Level::easy, Level::medium, Level::hard, Level::expert),
                         [](auto level) { return std::string(kLevelNames[level.param]); });

TEST(Engine, EasyAndMediumFinishAWoundedShipAlongItsLine) {
  for (const Level level : {Level::easy, Level::medium}) {
    Engine engine({.level = level, .seed = 1});
    for (int i = 0; i < 10; ++i) {
      EXPECT_TRUE(cells({"C 0", "F 0"}).contains(engine.choose_shot(position("...xx")).value()));
    }
  }
}

TEST(Engine, HardFiresAtTheExactlyLikeliestCellWhereDensityPrefersTheCentre) {
  const CellSet likeliest = cells({"C 0", "H 0", "A 2", "J 2", "A 7", "J 7", "C 9", "H 9"});
  EXPECT_TRUE(likeliest.contains(Engine({.level = Level::hard}).choose_shot({}).value()));
  EXPECT_FALSE(CellSet::rim().contains(Engine({.level = Level::medium}).choose_shot({}).value()));
}

TEST(Placement, UniformFleetsCoverEachCellAsOftenAsTheSolverSays) {
  constexpr int kFleets = 1000;
  Random random(1);
  const Odds odds = Solver().odds();
  double expected_on_rim = 0;
  for (const Cell each : CellSet::rim()) expected_on_rim += odds.cells[each];
  int on_rim = 0;
  for (int i = 0; i < kFleets; ++i)
    on_rim += (uniform_fleet(random).cells() & CellSet::rim()).size();
  EXPECT_NEAR(static_cast<double>(on_rim) / kFleets, expected_on_rim, 0.3);
}

}  // namespace
}  // namespace seabattle::test
