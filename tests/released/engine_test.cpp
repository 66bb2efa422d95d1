#include <gtest/gtest.h>
#include <seabattle/engine/engine.h>
#include <seabattle/engine/level.h>

#include <chrono>
#include <type_traits>
#include <utility>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

static_assert(static_cast<int>(Level::easy) == 0);
static_assert(static_cast<int>(Level::medium) == 1);
static_assert(static_cast<int>(Level::hard) == 2);
static_assert(static_cast<int>(Level::expert) == 3);
static_assert(std::is_nothrow_move_constructible_v<Engine>);
static_assert(std::is_nothrow_move_assignable_v<Engine>);

/// The guard is out of reach, so that a busy machine cannot change the play.
Engine patient_engine(Level level, std::chrono::milliseconds think = {}) {
  return Engine({.level = level, .seed = 7, .think = think, .guard = std::chrono::hours(1)});
}

/// Games with an opponent who always places the sample fleet, and fires in reading order.
std::vector<PastGame> games_with_one_habit() {
  const CellSet ships = sample_fleet().cells();
  PastGame game{.enemy_field = Position({}, {}, ships), .own_fleet = sample_fleet()};
  for (const Cell cell : CellSet::all()) game.enemy_shots.push_back(cell);
  return {10, game};
}

TEST(Level, Names) {
  EXPECT_EQ(kLevels, (std::array{Level::easy, Level::medium, Level::hard, Level::expert}));
  EXPECT_EQ(kLevelNames[Level::easy], "easy");
  EXPECT_EQ(kLevelNames[Level::medium], "medium");
  EXPECT_EQ(kLevelNames[Level::hard], "hard");
  EXPECT_EQ(kLevelNames[Level::expert], "expert");
}

TEST(Engine, Defaults) {
  const EngineOptions options;
  EXPECT_EQ(options.level, Level::expert);
  EXPECT_NE(options.seed, EngineOptions().seed);
  EXPECT_EQ(options.think, std::chrono::milliseconds(0));
  EXPECT_EQ(options.guard, std::chrono::milliseconds(500));
  EXPECT_EQ(Engine().place_fleet().cells().size(), 20);
}

TEST(Engine, FiresAtANewCellWhileThereIsOne) {
  for (const Level level : kLevels) {
    Engine engine = patient_engine(level);
    EXPECT_EQ(engine.choose_shot({~cells("E5"), {}, {}}), at("E5"));
    EXPECT_EQ(engine.choose_shot({CellSet::all(), {}, {}}), std::nullopt);
  }
}

// The expert may grow stronger, so its choices are not written down.
TEST(Engine, TheExpertRepeatsWithItsSeed) {
  for (const int think : {0, 5}) {
    Engine engine = patient_engine(Level::expert, std::chrono::milliseconds(think));
    Engine twin = patient_engine(Level::expert, std::chrono::milliseconds(think));
    EXPECT_EQ(engine.place_fleet(), twin.place_fleet());
    const Cell shot = engine.choose_shot(sample_position()).value();
    EXPECT_TRUE(sample_position().open().contains(shot));
    EXPECT_EQ(twin.choose_shot(sample_position()), shot);
  }
}

TEST(Engine, TheExpertLearnsWhereShipsStand) {
  // Only the ships of one cell at F4, H4 and J9 are left, and no rule points to them.
  const CellSet hidden = cells("F4 H4 J9");
  const Position position({}, {}, sample_fleet().cells() - hidden);
  Engine engine = patient_engine(Level::expert);
  engine.study(games_with_one_habit());
  const Cell learned = engine.choose_shot(position).value();
  EXPECT_TRUE(hidden.contains(learned)) << name_of(learned);
}

TEST(Engine, AStudyReplacesTheOneBefore) {
  Engine taught = patient_engine(Level::expert);
  taught.study(games_with_one_habit());
  Engine forgetful = patient_engine(Level::expert);
  forgetful.study(games_with_one_habit());
  forgetful.study({});
  const Fleet untaught = patient_engine(Level::expert).place_fleet();
  EXPECT_NE(taught.place_fleet(), untaught);
  EXPECT_EQ(forgetful.place_fleet(), untaught);
}

TEST(Engine, OtherLevelsNeverLearn) {
  for (const Level level : {Level::easy, Level::medium, Level::hard}) {
    Engine taught = patient_engine(level);
    Engine untaught = patient_engine(level);
    taught.study(games_with_one_habit());
    EXPECT_EQ(taught.place_fleet(), untaught.place_fleet());
    EXPECT_EQ(taught.choose_shot(sample_position()), untaught.choose_shot(sample_position()));
  }
}

TEST(Engine, TakesItsSeedAlongWhenMoved) {
  Engine first = patient_engine(Level::easy);
  Engine second(std::move(first));
  Engine third;
  third = std::move(second);
  EXPECT_EQ(third.place_fleet(), patient_engine(Level::easy).place_fleet());
}

}  // namespace
}  // namespace seabattle::pins
