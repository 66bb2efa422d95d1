#include <gtest/gtest.h>
#include <seabattle/rules/ship.h>

#include <string>
#include <type_traits>
#include <utility>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

static_assert(kLongestShip == 4);
static_assert(Ship::kCount == 580);
static_assert(static_cast<int>(Direction::across) == 0);
static_assert(static_cast<int>(Direction::down) == 1);
static_assert(std::is_same_v<PerShip<int>, Table<Ship, int>>);

TEST(Ship, KnowsItsPlace) {
  const Ship ship = Ship::at(at("J1"), 3, Direction::down).value();
  EXPECT_EQ(ship.length(), 3);
  EXPECT_EQ(ship.direction(), Direction::down);
  EXPECT_EQ(name_of(ship.origin()), "J1");
  EXPECT_EQ(names_of(ship.cells()), "J1 J2 J3");
  EXPECT_EQ(names_of(ship.zone()), "I0 J0 I1 J1 I2 J2 I3 J3 I4 J4");
}

TEST(Ship, StaysOnTheBoard) {
  EXPECT_EQ(Ship::at(at("G0"), 4, Direction::across), ship_on("G0 H0 I0 J0"));
  EXPECT_EQ(Ship::at(at("H0"), 4, Direction::across), std::nullopt);
  EXPECT_EQ(Ship::at(at("A9"), 2, Direction::down), std::nullopt);
}

TEST(Ship, OfOneCellLiesAcross) {
  EXPECT_EQ(Ship::at(at("C3"), 1, Direction::down).value().direction(), Direction::across);
}

TEST(Ship, IsOneToFourCellsInALine) {
  for (const char* names : {"", "A0 C0", "A0 B0 B1", "J0 A1", "A0 B0 C0 D0 E0"}) {
    EXPECT_EQ(Ship::from_cells(cells(names)), std::nullopt) << names;
  }
}

TEST(Ship, KeepsItsNumber) {
  const std::vector<std::pair<int, std::string>> numbered{
      {0, "A0"},      {99, "J9"},        {100, "A0 B0"},       {101, "A0 A1"},
      {279, "I9 J9"}, {280, "A0 B0 C0"}, {440, "A0 B0 C0 D0"}, {579, "G9 H9 I9 J9"}};
  for (const auto& [index, names] : numbered) {
    EXPECT_EQ(names_of(Ship::from_index(index).cells()), names);
    EXPECT_EQ(ship_on(names).index(), index);
  }
  EXPECT_EQ(Ship(), Ship::from_index(0));
  EXPECT_LT(ship_on("J9"), ship_on("A0 B0"));
}

TEST(Ship, AllAreOrderedByLengthThenOrigin) {
  std::vector<Ship> expected;
  for (int length = 1; length <= 4; ++length) {
    for (const Cell origin : CellSet::all()) {
      const std::optional<Ship> across = Ship::at(origin, length, Direction::across);
      const std::optional<Ship> down = Ship::at(origin, length, Direction::down);
      if (across) expected.push_back(*across);
      if (down && length > 1) expected.push_back(*down);
    }
  }
  EXPECT_EQ(std::vector(Ship::all().begin(), Ship::all().end()), expected);
  EXPECT_EQ(Ship::all().size(), 580U);
}

TEST(Ship, OfLength) {
  EXPECT_EQ(Ship::of_length(1).size(), 100U);
  EXPECT_EQ(Ship::of_length(2).size(), 180U);
  EXPECT_EQ(Ship::of_length(3).size(), 160U);
  EXPECT_EQ(Ship::of_length(4).size(), 140U);
  EXPECT_EQ(Ship::of_length(3).front(), ship_on("A0 B0 C0"));
}

TEST(ShipCounts, CountByLength) {
  constexpr ShipCounts kFull = ShipCounts::full_fleet();
  EXPECT_EQ((std::vector{kFull[1], kFull[2], kFull[3], kFull[4]}), (std::vector{4, 3, 2, 1}));
  EXPECT_EQ(kFull.total(), 10);
  EXPECT_EQ(ShipCounts().total(), 0);

  ShipCounts counts = kFull;
  EXPECT_EQ(counts, kFull);
  --counts[4];
  EXPECT_NE(counts, kFull);
  EXPECT_EQ(counts.total(), 9);
}

TEST(FindShips, GivesTheLongestFirst) {
  EXPECT_EQ(*find_ships(cells("A0 J0 C4 C5 C6")),
            (std::vector{ship_on("C4 C5 C6"), ship_on("A0"), ship_on("J0")}));
  EXPECT_EQ(*find_ships({}), std::vector<Ship>{});
}

TEST(FindShips, SaysWhatIsWrong) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"B1 C1 C2", "the ship at B 1 is not straight, or touches another"},
      {"B1 B2 B3 B4 B5", "the ship at B 1 has 5 cells; the longest allowed has 4"},
      {"A0 B0 C1", "the ships at B 0 and C 1 touch"},
      {"A0 B0 C0 D0 A2 B2 C2 D2", "two ships of 4 cells; one is allowed"},
      {"A0 B0 C0 A2 B2 C2 A4 B4 C4", "three ships of 3 cells; two are allowed"},
      {"A0 B0 A2 B2 A4 B4 A6 B6", "four ships of 2 cells; three are allowed"},
      {"A0 C0 E0 G0 I0", "five ships of 1 cell; four are allowed"},
      {"A0 C0 E0 G0 I0 A2", "six ships of 1 cell; four are allowed"},
      {"A0 C0 E0 G0 I0 A2 C2", "seven ships of 1 cell; four are allowed"},
      {"A0 C0 E0 G0 I0 A2 C2 E2", "eight ships of 1 cell; four are allowed"},
      {"A0 C0 E0 G0 I0 A2 C2 E2 G2", "nine ships of 1 cell; four are allowed"},
      {"A0 C0 E0 G0 I0 A2 C2 E2 G2 I2", "10 ships of 1 cell; four are allowed"}};
  for (const auto& [names, words] : faults) EXPECT_EQ(problem_of(find_ships(cells(names))), words);
}

}  // namespace
}  // namespace seabattle::pins
