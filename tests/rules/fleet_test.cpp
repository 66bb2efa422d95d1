#include "rules/fleet.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace seabattle::test {
namespace {

std::string why_illegal(CellSet added, CellSet removed = {}) {
  const Result<Fleet> fleet = Fleet::from_cells((sample_fleet().cells() - removed) | added);
  return fleet ? "legal" : fleet.error().text;
}

TEST(Cell, ReadsOnlyItsOwnSpelling) {
  for (const Cell each : CellSet::all()) EXPECT_EQ(parse_cell(to_string(each)), each);
  EXPECT_EQ(to_string(Cell(6, 4)), "G 4");
  for (const char* text : {"", "A5", "a 5", "K 0", "A 10", "A  5", "@ 0", "A :"}) {
    EXPECT_FALSE(parse_cell(text)) << text;
  }
}

TEST(CellSet, BordersDoNotWrapRoundTheEdges) {
  EXPECT_EQ(cells({"J 0"}).with_border(), cells({"I 0", "J 0", "I 1", "J 1"}));
  EXPECT_EQ(cells({"A 9"}).with_sides(), cells({"A 8", "A 9", "B 9"}));
  EXPECT_EQ(cells({"J 3", "A 4"}).group_at(cell("A 4")), cells({"A 4"}));
  EXPECT_EQ(CellSet::rim().size(), 36);
}

TEST(Ship, EveryPlacementIsListedOnce) {
  EXPECT_EQ(Ship::of_length(1).size(), 100U);
  EXPECT_EQ(Ship::of_length(4).size(), 140U);
  for (const Ship ship : Ship::all()) {
    EXPECT_EQ(ship.cells().size(), ship.length());
    EXPECT_EQ(Ship::at(ship.origin(), ship.length(), ship.direction()), ship);
  }
  EXPECT_FALSE(Ship::at(cell("H 0"), 4, Direction::across));
}

TEST(Fleet, KeepsItsDigitsAndListsTheLongestShipFirst) {
  EXPECT_EQ(sample_fleet().digits(), kFleetDigits);
  EXPECT_EQ(sample_fleet().ships().front().origin(), cell("G 0"));
  EXPECT_EQ(*Fleet::from_ships(sample_fleet().ships()), sample_fleet());
}

TEST(Fleet, ExplainsWhatIsIllegal) {
  EXPECT_EQ(why_illegal(cells({"C 9"}), cells({"A 9"})), "the ships at D 8 and C 9 touch");
  EXPECT_EQ(why_illegal(cells({"D 3"})), "two ships of 4 cells; one is allowed");
  EXPECT_EQ(why_illegal(cells({"D 6"})), "five ships of 1 cell; four are allowed");
  EXPECT_EQ(why_illegal({}, cells({"A 9"})), "three ships of 1 cell; four are needed");
  EXPECT_EQ(why_illegal({}, CellSet::all()), "no ship of 4 cells; one is needed");
  EXPECT_EQ(why_illegal(cells({"F 0"})), "the ship at F 0 has 5 cells; the longest allowed has 4");
  EXPECT_EQ(why_illegal(cells({"A 1"})), "the ship at A 0 is not straight, or touches another");
}

TEST(Fleet, ShipsJoinedEndToEndAreNotOneShip) {
  const Fleet fleet = sample_fleet();
  std::vector<Ship> ships(fleet.ships().begin() + 1, fleet.ships().end());
  ships.push_back(Ship::at(cell("G 0"), 2, Direction::across).value());
  ships.push_back(Ship::at(cell("I 0"), 2, Direction::across).value());
  EXPECT_FALSE(Fleet::from_ships(ships));
}

TEST(Fleet, AnswersKillForAShipsLastCell) {
  const Fleet fleet = sample_fleet();
  EXPECT_EQ(fleet.answer(cell("C 0"), {}), Answer::miss);
  EXPECT_EQ(fleet.answer(cell("A 0"), {}), Answer::hit);
  EXPECT_EQ(fleet.answer(cell("D 2"), cells({"D 0"})), Answer::hit);
  EXPECT_EQ(fleet.answer(cell("D 1"), cells({"D 0", "D 2"})), Answer::kill);
  EXPECT_EQ(fleet.answer(cell("A 9"), {}), Answer::kill);
  EXPECT_EQ(fleet.answer(cell("A 9"), cells({"A 9"})), Answer::miss);
}

}  // namespace
}  // namespace seabattle::test
