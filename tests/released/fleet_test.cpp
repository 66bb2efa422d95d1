#include <gtest/gtest.h>
#include <seabattle/rules/answer.h>
#include <seabattle/rules/fleet.h>

#include <algorithm>
#include <string>
#include <type_traits>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

static_assert(Fleet::kShips == 10);
static_assert(Fleet::kCells == 20);
static_assert(!std::is_default_constructible_v<Fleet>);
static_assert(static_cast<int>(Answer::miss) == 0);
static_assert(static_cast<int>(Answer::hit) == 1);
static_assert(static_cast<int>(Answer::kill) == 2);

TEST(Answer, Names) {
  EXPECT_EQ(kAnswerNames[Answer::miss], "miss");
  EXPECT_EQ(kAnswerNames[Answer::hit], "hit");
  EXPECT_EQ(kAnswerNames[Answer::kill], "kill");
}

TEST(Fleet, ListsItsShipsLongestFirst) {
  const Fleet fleet = sample_fleet();
  std::vector<std::string> ships;
  for (const Ship ship : fleet.ships()) ships.push_back(names_of(ship.cells()));
  EXPECT_EQ(ships, (std::vector<std::string>{"A0 B0 C0 D0", "F0 G0 H0", "A6 A7 A8", "E2 F2",
                                             "H2 I2", "A4 B4", "D4", "F4", "H4", "J9"}));
  EXPECT_EQ(names_of(fleet.cells()), "A0 B0 C0 D0 F0 G0 H0 E2 F2 H2 I2 A4 B4 D4 F4 H4 A6 A7 A8 J9");
  EXPECT_EQ(fleet.digits(), sample_digits);
}

TEST(Fleet, IsTheSameHoweverItIsMade) {
  const Fleet fleet = sample_fleet();
  auto ships = fleet.ships();
  std::ranges::reverse(ships);
  EXPECT_EQ(*Fleet::from_ships(ships), fleet);
  EXPECT_EQ(*Fleet::from_cells(fleet.cells()), fleet);
  EXPECT_NE(*Fleet::from_cells((fleet.cells() - cells("J9")) | cells("I9")), fleet);
}

TEST(Fleet, AnswersShots) {
  const Fleet fleet = sample_fleet();
  EXPECT_EQ(fleet.answer(at("E0"), {}), Answer::miss);
  EXPECT_EQ(fleet.answer(at("E2"), {}), Answer::hit);
  EXPECT_EQ(fleet.answer(at("F2"), cells("E2")), Answer::kill);
  EXPECT_EQ(fleet.answer(at("E2"), cells("E2")), Answer::miss);
}

TEST(Fleet, SaysWhatIsWrongWithCells) {
  const CellSet all = sample_fleet().cells();
  EXPECT_EQ(problem_of(Fleet::from_cells({})), "no ship of 4 cells; one is needed");
  EXPECT_EQ(problem_of(Fleet::from_cells(all - cells("F0 G0 H0"))),
            "one ship of 3 cells; two are needed");
  EXPECT_EQ(problem_of(Fleet::from_cells(all - cells("A4 B4"))),
            "two ships of 2 cells; three are needed");
  EXPECT_EQ(problem_of(Fleet::from_cells(all - cells("J9"))),
            "three ships of 1 cell; four are needed");
  EXPECT_EQ(problem_of(Fleet::from_cells(all | cells("I8"))), "the ships at I 8 and J 9 touch");
}

TEST(Fleet, SaysWhatIsWrongWithShips) {
  EXPECT_EQ(problem_of(Fleet::from_ships(std::vector{ship_on("A0"), ship_on("B0 C0")})),
            "the ship at B 0 touches another");
  EXPECT_EQ(problem_of(Fleet::from_ships({})), "no ship of 4 cells; one is needed");
}

TEST(Fleet, SaysWhatIsWrongWithDigits) {
  for (const std::string& digits :
       {sample_digits.substr(1), sample_digits + "0", "2" + sample_digits.substr(1)}) {
    EXPECT_EQ(problem_of(Fleet::from_digits(digits)), "a fleet is 100 digits, each 0 or 1");
  }
  EXPECT_EQ(problem_of(Fleet::from_digits(std::string(100, '1'))),
            "the ship at A 0 is not straight, or touches another");
}

}  // namespace
}  // namespace seabattle::pins
