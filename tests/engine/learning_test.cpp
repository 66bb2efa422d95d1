#include <gtest/gtest.h>

#include "engine/expert/placer.h"
#include "engine/expert/tuned_shooter.h"
#include "engine/habits.h"
#include "engine/memory/enemy_firing.h"
#include "engine/memory/enemy_placing.h"
#include "engine/memory/simulation.h"
#include "engine/regions.h"
#include "engine/simple_shooters.h"
#include "play.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

PastGame seen_whole(const Fleet& fleet) { return {.enemy_field = Position({}, {}, fleet.cells())}; }

float posterior_in(expert::Hypothesis hypothesis, const std::vector<PastGame>& games) {
  return expert::expected_placing(games, expert::kTunedShooter).prior[hypothesis];
}

/// The enemy fires at half of the board, from the top or from the bottom.
PastGame swept(bool from_top) {
  PastGame game{.own_fleet = sample_fleet()};
  for (int i = 0; i < Cell::kCount / 2; ++i) {
    game.enemy_shots.push_back(Cell::from_index(from_top ? i : Cell::kCount - 1 - i));
  }
  return game;
}

TEST(Learning, SinksARepeatedFleetAlmostWithoutAMiss) {
  Engine engine({.seed = 1, .guard = kNoGuard});
  engine.study(std::vector(5, seen_whole(sample_fleet())));
  EXPECT_LE(attack(engine, sample_fleet()).enemy_field.misses().size(), 2);
}

TEST(Learning, OneNewFleetEndsTheBeliefInAnOldOne) {
  std::vector games(8, seen_whole(sample_fleet()));
  EXPECT_GT(posterior_in(expert::Hypothesis::remembered, games), 0.8);
  games.push_back(seen_whole(other_fleet()));
  EXPECT_LT(posterior_in(expert::Hypothesis::remembered, games), 0.1);
}

TEST(Learning, ExpectsAHabitThatItHasSeen) {
  Random random(1);
  std::vector<PastGame> games;
  while (games.size() < 3) games.push_back(seen_whole(habit_fleet(Habit::inland, random)));
  EXPECT_GT(posterior_in(expert::Hypothesis::inland, games), 0.8);
}

TEST(Learning, FindsWhereTheEnemyFiresLateAndHidesThere) {
  const PerCell<float> lateness = expert::enemy_lateness(std::vector(10, swept(true)));
  EXPECT_LT(lateness[cell("F 2")], 0);
  EXPECT_GT(lateness[cell("F 7")], 0);

  Engine engine({.seed = 1, .guard = kNoGuard});
  engine.study(std::vector(10, swept(true)));
  int low = 0;
  for (int i = 0; i < 20; ++i) {
    for (const Cell each : engine.place_fleet().cells()) low += each.row() >= 5 ? 1 : 0;
  }
  EXPECT_GT(low, 20 * Fleet::kCells * 2 / 3);
}

TEST(Learning, ReturnsToTheSafePlacingWhenTheEnemyFiresDifferently) {
  std::vector games(10, swept(true));
  games.push_back(swept(false));
  EXPECT_EQ(expert::enemy_lateness(games), PerCell<float>());
}

TEST(Learning, TellsADensityShooterFromOthers) {
  Random random(1);
  PastGame game{.own_fleet = sample_fleet()};
  for (Position known; known.afloat().total() > 0;) {
    const Cell shot = game.enemy_shots.emplace_back(densest_shot(known, random));
    known.record(shot, sample_fleet().answer(shot, known.fired()));
  }
  EXPECT_TRUE(expert::fires_by_density(std::vector{game}));
  EXPECT_FALSE(expert::fires_by_density(std::vector{game, swept(true)}));
}

TEST(Learning, SimulationPicksTheFleetThatHoldsOutLonger) {
  Random random(1);
  const Fleet exposed = habit_fleet(Habit::inland, random);
  const Fleet hidden = habit_fleet(Habit::packed, random);
  int draws = 0;
  const auto draw = [&] { return ++draws % 4 == 0 ? hidden : exposed; };
  EXPECT_EQ(without_singles(expert::best_simulated_fleet(draw, random).cells()),
            without_singles(hidden.cells()));
}

TEST(Learning, OnlyTheExpertLearns) {
  Engine plain({.level = Level::medium, .seed = 1});
  Engine studious({.level = Level::medium, .seed = 1});
  studious.study(std::vector(5, seen_whole(sample_fleet())));
  EXPECT_EQ(attack(studious, sample_fleet()), attack(plain, sample_fleet()));
}

TEST(Learning, SurvivesGamesWhoseAnswersFitNoFleet) {
  Engine engine({.seed = 1, .guard = kNoGuard});
  engine.study(std::vector<PastGame>{{position("", '#')},
                                     {position("", 'x')},
                                     {position("", 'o')},
                                     {position("#.#.#.#.#.")},
                                     {position("x.x.x.x.x..x.x.x.x.x")}});
  EXPECT_EQ(attack(engine, sample_fleet()).enemy_field.sunk(), sample_fleet().cells());
}

}  // namespace
}  // namespace seabattle::test
