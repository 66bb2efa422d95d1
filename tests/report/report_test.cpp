#include "report/report.h"

#include <gmock/gmock.h>

#include <cmath>

#include "base/random.h"
#include "support/samples.h"

namespace seabattle::report {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Record resigned(const std::string& winner, const std::string& loser, int number) {
  return {.players = {winner, loser},
          .winner = Side(0),
          .reason = Reason::resigned,
          .seed = 1,
          .number = number,
          .tournament = TournamentTag{
              .name = "Cup", .entrants = 3, .games_a_pair = 2, .shard = number, .shards = 2}};
}

TEST(Ratings, ThreeWinsToOneIs191Elo) {
  const std::vector<Rating> ratings = rate({{0, 3000}, {1000, 0}});
  EXPECT_NEAR(ratings[0].elo - ratings[1].elo, 400 * std::log10(3), 0.1);
  // Half of the difference's margin: 1.96 * 173.7 / sqrt(4000 * 3/4 * 1/4).
  EXPECT_NEAR(ratings[0].margin, 6.22, 0.01);
}

TEST(Ratings, StaySaneForOneWhoWinsOrLosesEverything) {
  const std::vector<Rating> ratings =
      rate({{0, 50, 50, 50}, {0, 0, 25, 50}, {0, 25, 0, 50}, {0, 0, 0, 0}});
  EXPECT_GT(ratings[0].elo - ratings[0].margin, ratings[1].elo);
  EXPECT_LT(ratings[0].elo + ratings[0].margin, 1500);
  EXPECT_NEAR(ratings[3].elo, -ratings[0].elo, 0.01);
}

TEST(Ratings, IntervalsCoverTheTruthAboutAsOftenAsTheySay) {
  Random random(1);
  const std::vector<double> truth{-150, -50, 0, 200};
  int covered = 0;
  for (int round = 0; round < 250; ++round) {
    std::vector wins(4, std::vector<int>(4));
    for (int game = 0; game < 400; ++game) {
      const int a = game % 4;
      const int b = (a + 1 + random.below(3)) % 4;
      ++(random.unit() < 1 / (1 + std::pow(10, (truth[b] - truth[a]) / 400)) ? wins[a][b]
                                                                             : wins[b][a]);
    }
    const std::vector<Rating> ratings = rate(wins);
    for (int a = 0; a < 4; ++a)
      covered += std::abs(ratings[a].elo - truth[a]) < ratings[a].margin ? 1 : 0;
  }
  EXPECT_NEAR(covered, 950, 22);
}

TEST(Misses, LostGamesDoNotFlatterTheMean) {
  Random random(1);
  Misses misses;
  EXPECT_FALSE(misses.estimate());
  for (int game = 0; game < 20'000; ++game) {
    const int needed = 30 + random.below(21);
    const int allowed = 30 + random.below(25);
    needed <= allowed ? misses.add(needed, true) : misses.add(allowed + 1, false);
  }
  EXPECT_NEAR(misses.estimate()->mean, 40, 0.15);
  EXPECT_FALSE(misses.estimate()->at_least);

  Misses hopeless;
  hopeless.add(33, false);
  EXPECT_EQ(hopeless.estimate()->mean, 33);
  EXPECT_TRUE(hopeless.estimate()->at_least);
}

TEST(Times, GivesTheMeanAPercentileAndTheLongest) {
  Times times;
  for (int ms = 1; ms <= 1000; ++ms) times.add(std::chrono::milliseconds(ms));
  EXPECT_EQ(times.mean_ms(), 500.5);
  EXPECT_NEAR(times.percentile_ms(0.5), 516, 16);
  EXPECT_EQ(times.longest_ms(), 1000);
}

TEST(Results, DropsDuplicatesAndNamesWhatIsMissing) {
  Results results(false);
  for (const Record& game : {resigned("b", "a", 1), resigned("b", "c", 1), resigned("a", "b", 1)})
    results.add(game);
  const Standings standings = std::move(results).standings();
  EXPECT_EQ(standings.games, 2);
  EXPECT_EQ(standings.duplicates, 1);
  EXPECT_EQ(standings.players[0].name, "b");
  EXPECT_THAT(standings.wins[0], ElementsAre(0, 1, 1));
  ASSERT_EQ(standings.gaps.size(), 1U);
  EXPECT_EQ(standings.gaps[0].games, 4);
  EXPECT_THAT(standings.gaps[0].what,
              ElementsAre("no game of shard 2 (of 2)", "a against b: game 2",
                          "a against c: game 1, 2", "b against c: game 2"));
}

TEST(Results, CreditsMissesToTheShooterAndThePlacer) {
  const Game game = test::sample_game({test::sample_fleet(), test::other_fleet()});
  Results results(false);
  results.add({.players = {"a", "b"},
               .fleets = {test::sample_fleet(), test::other_fleet()},
               .game = game,
               .winner = Side(0)});
  const Standings standings = std::move(results).standings();
  EXPECT_EQ(standings.players[0].as_shooter.estimate()->mean, game.misses(Side(0)));
  EXPECT_FALSE(standings.players[1].as_placer.estimate()->at_least);
  EXPECT_TRUE(standings.players[1].as_shooter.estimate()->at_least);
  EXPECT_EQ(standings.players[1].ships_at[test::cell("J 0")], 1);
}

TEST(Report, NamesStayTextInTheTerminalAndInSpreadsheets) {
  Results results(false);
  results.add(resigned("=SUM(\"A\",1)", "\x1B[2J\n", 1));
  const Standings standings = std::move(results).standings();
  EXPECT_THAT(to_csv(standings), HasSubstr("\r\n1,\"'=SUM(\"\"A\"\",1)\","));
  EXPECT_THAT(to_text(standings), HasSubstr(R"(\x1b[2J\n)"));
  EXPECT_THAT(to_text(standings), ::testing::Not(HasSubstr("\x1B")));
}

}  // namespace
}  // namespace seabattle::report
