#include <gtest/gtest.h>
#include <seabattle/rules/game.h>
#include <seabattle/rules/side.h>

#include <type_traits>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

static_assert(Side::kCount == 2);
static_assert(std::is_same_v<PerSide<int>, Table<Side, int>>);

TEST(Side, IsZeroOrOne) {
  EXPECT_EQ(Side().index(), 0);
  EXPECT_EQ(Side(1).index(), 1);
  EXPECT_EQ(Side(0).other(), Side(1));
  EXPECT_EQ(Side(1).other(), Side(0));
  EXPECT_NE(Side(0), Side(1));
  EXPECT_EQ(kSides, (std::array{Side(0), Side(1)}));
}

TEST(Shot, IsAShooterACellAndAnAnswer) {
  const Shot shot{.shooter = Side(1), .cell = at("B2"), .answer = Answer::hit};
  EXPECT_EQ(shot, (Shot{Side(1), at("B2"), Answer::hit}));
  EXPECT_NE(shot, (Shot{Side(1), at("B2"), Answer::kill}));
  EXPECT_EQ(Shot().answer, Answer::miss);
}

TEST(Game, StartsWithItsFirstPlayer) {
  EXPECT_EQ(Game(), Game(Side(0)));
  EXPECT_NE(Game(), Game(Side(1)));
  EXPECT_EQ(Game(Side(1)).first(), Side(1));
  EXPECT_EQ(Game(Side(1)).turn(), Side(1));
}

TEST(Game, OnlyAMissPassesTheTurn) {
  Game game(Side(1));
  game.play(at("A0"), Answer::hit);
  game.play(at("B0"), Answer::kill);
  EXPECT_EQ(game.turn(), Side(1));
  game.play(at("J9"), Answer::miss);
  EXPECT_EQ(game.turn(), Side(0));
  EXPECT_EQ(game.first(), Side(1));
  EXPECT_EQ(game.shots(), (std::vector<Shot>{{Side(1), at("A0"), Answer::hit},
                                             {Side(1), at("B0"), Answer::kill},
                                             {Side(1), at("J9"), Answer::miss}}));
  EXPECT_EQ(game.view(Side(1)), Position(cells("J9"), {}, cells("A0 B0")));
  EXPECT_EQ(game.view(Side(0)), Position());
  EXPECT_EQ(game.misses(Side(1)), 1);
  EXPECT_EQ(game.misses(Side(0)), 0);
}

TEST(Game, ARepeatIsThePlayersOwn) {
  Game game;
  game.play(at("A0"), Answer::miss);
  EXPECT_FALSE(game.repeats(at("A0")));
  game.play(at("B0"), Answer::miss);
  EXPECT_TRUE(game.repeats(at("A0")));
}

TEST(Game, TheLastKillWins) {
  const Fleet fleet = sample_fleet();
  Game game(Side(1));
  for (const Cell cell : fleet.cells()) {
    EXPECT_EQ(game.winner(), std::nullopt);
    game.play(cell, fleet.answer(cell, game.view(Side(1)).fired()));
  }
  EXPECT_EQ(game.winner(), Side(1));
}

}  // namespace
}  // namespace seabattle::pins
