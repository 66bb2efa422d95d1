#include <gtest/gtest.h>
#include <seabattle/rules/position.h>

#include <string>
#include <utility>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

TEST(Position, StartsUnknown) {
  const Position position;
  EXPECT_EQ(position.marks(), std::string(100, '.'));
  EXPECT_EQ(position.open(), CellSet::all());
  EXPECT_EQ(position.afloat(), ShipCounts::full_fleet());
  EXPECT_EQ(position.allowed_ships().size(), 580U);
}

TEST(Position, RecordsAnswers) {
  Position position;
  position.record(at("J0"), Answer::miss);
  position.record(at("A0"), Answer::hit);
  position.record(at("B0"), Answer::kill);
  position.record(at("F0"), Answer::hit);
  EXPECT_EQ(names_of(position.misses()), "J0");
  EXPECT_EQ(names_of(position.hits()), "F0");
  EXPECT_EQ(names_of(position.sunk()), "A0 B0");
  EXPECT_EQ(names_of(position.fired()), "A0 B0 F0 J0");
  EXPECT_EQ(names_of(~position.open()), "A0 B0 C0 F0 J0 A1 B1 C1");
  EXPECT_EQ(position.afloat()[2], 2);
  EXPECT_EQ(position.marks(), "##...x...o" + std::string(90, '.'));
  EXPECT_EQ(position, Position(cells("J0"), cells("F0"), cells("A0 B0")));
  EXPECT_NE(position, Position());
}

TEST(Position, KeepsACellsFirstAnswer) {
  Position position(cells("A0"), {}, {});
  position.record(at("A0"), Answer::kill);
  EXPECT_EQ(position.marks(), "o" + std::string(99, '.'));
}

TEST(Position, ReadsOnlyItsOwnMarks) {
  EXPECT_EQ(sample_position().marks(), sample_marks);
  EXPECT_EQ(sample_position().afloat().total(), 6);
  for (const std::string& marks :
       {sample_marks.substr(1), sample_marks + ".", "X" + sample_marks.substr(1)}) {
    EXPECT_EQ(Position::from_marks(marks), std::nullopt) << marks;
  }
}

TEST(Position, AllowsShipsThatCouldStillLieThere) {
  const Position position = sample_position();
  EXPECT_TRUE(position.allows(ship_on("E2 F2")));
  EXPECT_TRUE(position.allows(ship_on("J9")));
  EXPECT_FALSE(position.allows(ship_on("A6 A7 A8 A9")));  // That one is sunk.
  EXPECT_FALSE(position.allows(ship_on("A9 B9")));        // On a miss.
  EXPECT_FALSE(position.allows(ship_on("I0")));           // Beside a sunk ship.
  EXPECT_FALSE(position.allows(ship_on("F2 G2")));        // Beside a hit.
  EXPECT_FALSE(position.allows(ship_on("E2")));           // It would have sunk.
}

TEST(Position, ListsTheAllowedShips) {
  const Position position(~cells("A0 B0 J9"), {}, {});
  EXPECT_EQ(position.allowed_ships(),
            (std::vector{ship_on("A0"), ship_on("B0"), ship_on("J9"), ship_on("A0 B0")}));
}

TEST(Position, SaysWhyNoFleetFits) {
  Position sunk_in_turn;
  sunk_in_turn.record(at("A0"), Answer::kill);
  sunk_in_turn.record(at("B0"), Answer::kill);
  const std::vector<std::pair<Position, std::string>> positions{
      {sample_position(), "no problem"},
      {{{}, {}, cells("A0 B1")}, "among the sunk ships, the ships at A 0 and B 1 touch"},
      {sunk_in_turn, "two ships that were sunk one after the other touch"},
      {{{}, cells("B1"), cells("A0")}, "the hit at B 1 touches the sunk ship at A 0"},
      {{{}, cells("A0 B1"), {}}, "the hits at A 0 and B 1 touch at a corner"},
      {{cells("B0 A1"), cells("A0"), {}},
       "no ship still afloat fits the hit at A 0 without being sunk"},
      {{CellSet::all(), {}, {}}, "no room is left for a ship of 4 cells"}};
  for (const auto& [position, words] : positions) {
    EXPECT_EQ(problem_of(position.contradiction()), words);
  }
}

}  // namespace
}  // namespace seabattle::pins
