#include "engine/habits.h"

#include <gtest/gtest.h>

#include <set>

#include "engine/expert/placer.h"
#include "engine/expert/tightest_layouts.h"
#include "engine/regions.h"

namespace seabattle::test {
namespace {

int room_of(const Fleet& fleet) { return (~without_singles(fleet.cells()).with_border()).size(); }

TEST(Habits, EachKeepsItsRule) {
  Random random(1);
  for (int i = 0; i < 10; ++i) {
    EXPECT_TRUE(kRim.contains(without_singles(habit_fleet(Habit::rim, random).cells())));
    EXPECT_FALSE(kRim.meets(habit_fleet(Habit::inland, random).cells()));
    EXPECT_EQ(room_of(habit_fleet(Habit::packed, random)), 60);
  }
}

TEST(Habits, SequentialPutsTheLongestShipAnywhereAlike) {
  constexpr int kFleets = 1000;
  Random random(1);
  int along_rim = 0;
  for (int i = 0; i < kFleets; ++i) {
    along_rim += kRim.contains(habit_fleet(Habit::sequential, random).ships()[0].cells()) ? 1 : 0;
  }
  EXPECT_NEAR(along_rim, kFleets * 28.0 / 140, 40);
}

TEST(TightestLayouts, AreDistinctLegalAndLeaveSixtyCells) {
  std::set<CellSet> distinct;
  for (const expert::Layout& layout : expert::tightest_layouts()) {
    const Result<std::vector<Ship>> ships = find_ships(layout.cells);
    ASSERT_TRUE(ships);
    EXPECT_EQ(ships->size(), 6U);
    EXPECT_EQ(layout.cells.size(), 16);
    EXPECT_EQ(layout.room.size(), 60);
    distinct.insert(layout.cells);
  }
  EXPECT_EQ(distinct.size(), 436U);
}

TEST(Placer, PacksTheLongShipsInManyWaysAndHidesSinglesAnywhere) {
  constexpr int kFleets = 300;
  Random random(1);
  std::set<CellSet> layouts;
  PerCell<int> singles;
  int room = 0;
  for (int i = 0; i < kFleets; ++i) {
    const Fleet fleet = expert::hidden_fleet(random);
    room += room_of(fleet);
    layouts.insert(without_singles(fleet.cells()));
    for (const Cell each : fleet.cells() - without_singles(fleet.cells())) ++singles[each];
  }
  EXPECT_GT(room, 58 * kFleets);
  EXPECT_GT(layouts.size(), 100U);
  EXPECT_LT(std::ranges::max(singles), kFleets / 8);
}

}  // namespace
}  // namespace seabattle::test
