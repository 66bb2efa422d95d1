#include "play/history.h"

#include <gmock/gmock.h>

#include "play/kept_games.h"
#include "play/stepped_engine.h"

namespace seabattle::play {
namespace {

using ::testing::ElementsAre;

std::vector<std::string> texts(const TableRow& row) {
  std::vector<std::string> all;
  for (const Phrase& each : row) all.push_back(said(each));
  return all;
}

TEST(History, AWinWithTheHintCountsButSetsNoPersonalBest) {
  std::vector<Record> games{won_with_misses(1), won_with_misses(30), won_with_misses(35),
                            resigned_after({"B 0"})};
  games[0].hinted = true;
  EXPECT_THAT(texts(opponent_row(opponent_stats(games).at(0))),
              ElementsAre("Computer (easy)", "4", "3 (75%)", "1", "32.5", "30"));
  games.resize(1);
  EXPECT_THAT(texts(opponent_row(opponent_stats(games).at(0))),
              ElementsAre("Computer (easy)", "1", "1 (100%)", "0", "—", "—"));
  EXPECT_EQ(texts(game_row(games[0])).at(0), "Ann (with the hint)");
}

TEST(History, APersonWithALevelsNameAndAGameOnOneDeviceStayApart) {
  std::vector<Record> games(4, won_with_misses(1));
  games[0].remote_opponent = true;
  games[1].keeper.reset();
  const std::vector<OpponentStats> stats = opponent_stats(games);
  ASSERT_EQ(stats.size(), 2U);
  EXPECT_THAT(texts(opponent_row(stats[0])),
              ElementsAre("Computer (easy)", "2", "2 (100%)", "0", "1.0", "1"));
  EXPECT_THAT(texts(opponent_row(stats[1])), ElementsAre("easy", "1", "1 (100%)", "0", "1.0", "1"));
}

TEST(History, ListsTheShipsThatEachHadLeftWithTheKeepersFirst) {
  // Ann sinks two singles and hits a third ship. The computer sinks one.
  Record game = resigned_after({"J 0", "F 6", "A 0", "B 0", "G 5"});
  EXPECT_THAT(texts(game_row(game)),
              ElementsAre("Ann", "Computer (easy)", "Computer (easy) won by resignation", "9 : 8"));
  game.keeper = Side(1);
  EXPECT_THAT(texts(game_row(game)),
              ElementsAre("easy", "Ann", "easy won by resignation", "8 : 9"));
  EXPECT_EQ(texts(game_row(won_with_misses(3))).back(), "10 : 0");
  EXPECT_EQ(texts(game_headings()).back(), "Ships left");
}

}  // namespace
}  // namespace seabattle::play
