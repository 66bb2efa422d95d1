#include <gtest/gtest.h>
#include <seabattle/engine/review.h>

#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

TEST(ShotReview, IsWastedWhenOnlyAnotherCellHadAChance) {
  EXPECT_TRUE((ShotReview{.chance = 0, .best = at("A0"), .best_chance = 0.5}.wasted()));
  EXPECT_FALSE((ShotReview{.chance = 0.1, .best = at("A0"), .best_chance = 0.5}.wasted()));
  EXPECT_FALSE(ShotReview().wasted());
  EXPECT_EQ(ShotReview().chance, 0);
  EXPECT_EQ(ShotReview().best_chance, 0);
}

TEST(Review, JudgesEachShotByWhatItsShooterKnew) {
  Game game;
  game.play(at("A0"), Answer::kill);
  game.play(at("B1"), Answer::miss);
  game.play(at("C0"), Answer::miss);
  Solver solver;
  const std::vector<ShotReview> reviews = review(game, solver);
  ASSERT_EQ(reviews.size(), 3U);

  EXPECT_NEAR(reviews[0].chance, 0.236312, 1e-5);
  EXPECT_NEAR(reviews[0].best_chance, 0.256418, 1e-5);
  EXPECT_EQ(name_of(reviews[0].best), "C0");
  EXPECT_TRUE(reviews[1].wasted());
  EXPECT_NEAR(reviews[2].chance, 0.256418, 1e-5);
  EXPECT_EQ(name_of(reviews[2].best), "C0");
}

TEST(Review, GivesNoChancesWhereNoFleetFitted) {
  Game game;
  for (const char* name : {"A0", "B1", "J9"}) game.play(at(name), Answer::hit);
  Solver solver;
  const ShotReview last = review(game, solver).at(2);
  EXPECT_EQ(last.chance, 0);
  EXPECT_EQ(last.best_chance, 0);
}

}  // namespace
}  // namespace seabattle::pins
