#include "engine/general/appraisal.h"

#include <gtest/gtest.h>

#include "engine/habits.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(Appraisal, SplitsAPlayersHitsIntoChancesAndLuck) {
  general::Game game(Side(0));
  game.play(cell("A 0"), Answer::hit);
  game.play(cell("B 1"), Answer::miss);
  game.play(cell("C 0"), Answer::miss);
  const std::vector<general::ShotReview> reviews{{0.25, {}, 0.5}, {0, {}, 0.5}, {0.5, {}, 0.5}};
  const general::Performance first = performance(game, reviews, Side(0));
  EXPECT_EQ(std::tuple(first.shots, first.hits, first.wasted), std::tuple(2, 1, 1));
  EXPECT_EQ(first.accuracy(), 0.25);
  EXPECT_EQ(first.luck(), 0.75);
  EXPECT_EQ(performance(game, reviews, Side(1)).accuracy(), 1);
  EXPECT_EQ(performance(game, reviews, Side(1)).luck(), -0.5);
}

TEST(Appraisal, AFleetThatKeepsOffTheRimIsEasyToFind) {
  Random random(1);
  const Fleet fleet = habit_fleet(Habit::inland, random);
  constexpr int kGames = 32;
  int misses = 0;
  for (std::uint64_t seed = 0; seed < kGames; ++seed) {
    misses += general::misses_in_one_game(fleet, {.seed = seed});
  }
  EXPECT_LT(misses, (general::kUsualMisses - 5) * kGames);
}

}  // namespace
}  // namespace seabattle::test
