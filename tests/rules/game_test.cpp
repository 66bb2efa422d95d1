#include "rules/game.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace seabattle::test {
namespace {

std::string contradiction(const Position& known) {
  return known.contradiction().value_or(Problem{"none"}).text;
}

TEST(Game, OnlyAMissPassesTheTurn) {
  Game game(Side(1));
  game.play(cell("A 0"), Answer::hit);
  game.play(cell("B 0"), Answer::kill);
  EXPECT_EQ(game.turn(), Side(1));
  EXPECT_TRUE(game.repeats(cell("A 0")));
  game.play(cell("C 5"), Answer::miss);
  EXPECT_EQ(game.turn(), Side(0));
  EXPECT_FALSE(game.repeats(cell("A 0")));
  EXPECT_EQ(game.misses(Side(1)), 1);
}

TEST(Game, TheFirstToSinkAllTenWins) {
  const Game game = sample_game({sample_fleet(), other_fleet()});
  EXPECT_EQ(game.winner(), Side(0));
  EXPECT_EQ(game.view(Side(0)).sunk(), other_fleet().cells());
  EXPECT_EQ(game.misses(Side(0)), game.misses(Side(1)));
}

TEST(Position, AKillSinksTheWholeShipAndClosesItsBorder) {
  Position known;
  known.record(cell("A 0"), Answer::hit);
  known.record(cell("F 5"), Answer::hit);
  known.record(cell("B 0"), Answer::kill);
  EXPECT_EQ(known.sunk(), cells({"A 0", "B 0"}));
  EXPECT_EQ(known.hits(), cells({"F 5"}));
  EXPECT_EQ(known.afloat()[2], 2);
  EXPECT_EQ(known.open().size(), 93);
  EXPECT_EQ(Position::from_marks(known.marks()), known);
}

TEST(Position, NamesPlainContradictions) {
  EXPECT_EQ(contradiction(position("x.x.##")), "none");
  EXPECT_EQ(contradiction(position("####.####")),
            "among the sunk ships, two ships of 4 cells; one is allowed");
  EXPECT_EQ(contradiction(position("#x")), "the hit at B 0 touches the sunk ship at A 0");
  EXPECT_EQ(contradiction(position("x..........x")), "the hits at A 0 and B 1 touch at a corner");
  EXPECT_EQ(contradiction(position("xxxx")),
            "no ship still afloat fits the hit at A 0 without being sunk");
  EXPECT_EQ(contradiction(position("...", 'o')), "no room is left for a ship of 4 cells");
}

TEST(Position, TwoKillsSideBySideAreNotOneShip) {
  Position known;
  known.record(cell("A 0"), Answer::kill);
  known.record(cell("B 0"), Answer::kill);
  EXPECT_TRUE(known.contradiction());
}

}  // namespace
}  // namespace seabattle::test
