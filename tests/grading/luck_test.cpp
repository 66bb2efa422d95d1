#include <gtest/gtest.h>

#include "grading/grade.h"

namespace seabattle::grading {
namespace {

using arena::Lead;

/// How many of 300 matches of up to 400 games end with that verdict.
int verdicts(double chance, Lead verdict) {
  Random random(1);
  int count = 0;
  for (int match = 0; match < 300; ++match) {
    Lead lead = Lead::too_close;
    for (int games = 1, wins = 0; games <= 400 && lead == Lead::too_close; ++games) {
      wins += random.unit() < chance ? 1 : 0;
      lead = arena::settled_lead(wins, games - wins);
    }
    count += lead == verdict ? 1 : 0;
  }
  return count;
}

TEST(Luck, ALeadIsSettledAtOddsOfAHundredToOne) {
  EXPECT_EQ(arena::settled_lead(10, 0), Lead::too_close);  // 2^10 / 11 is 93.
  EXPECT_EQ(arena::settled_lead(11, 0), Lead::ahead);
  EXPECT_EQ(arena::settled_lead(0, 11), Lead::behind);
  EXPECT_EQ(arena::settled_lead(238, 162), Lead::too_close);
  EXPECT_EQ(arena::settled_lead(239, 161), Lead::ahead);
}

TEST(Luck, EqualBotsAreTooCloseToCallAndAClearLeadIsFound) {
  EXPECT_GE(verdicts(0.5, Lead::too_close), 295);
  EXPECT_GE(verdicts(0.65, Lead::ahead), 290);
  EXPECT_EQ(verdicts(0.55, Lead::behind), 0);
}

TEST(Luck, OnlyAClearlyStrongerBotCostsPointsForRank) {
  const report::Standings standings{.players = {{.name = "a", .rank = 1, .rating = {100, 30}},
                                                {.name = "b", .rank = 2, .rating = {60, 30}},
                                                {.name = "c", .rank = 3, .rating = {20, 30}}}};
  std::vector<Grade> grades{
      {.player = "a"}, {.player = "b"}, {.player = "c"}, {.player = "absent"}};
  for (int i = 0; i < 3; ++i) grades[i].entrant.emplace();
  add_placings(grades, standings);
  const Rubric rubric{.rank = 10};
  EXPECT_EQ(grades[0].points(rubric), 10);
  EXPECT_EQ(grades[1].points(rubric), 10);
  EXPECT_EQ(grades[2].points(rubric), 5);
  EXPECT_EQ(grades[3].points(rubric), 0);
}

}  // namespace
}  // namespace seabattle::grading
