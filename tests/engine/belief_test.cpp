#include "engine/expert/belief.h"

#include <gtest/gtest.h>

#include "engine/expert/tuned_shooter.h"
#include "engine/habits.h"
#include "play.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using expert::Belief;
using expert::Hypothesis;

Belief belief_at(const Position& known) {
  Belief belief(expert::kTunedShooter, {}, {.prior = expert::default_prior(expert::kTunedShooter)});
  belief.follow(known);
  return belief;
}

Hypothesis likeliest(const Belief& belief) {
  return std::ranges::max(expert::kHypotheses, {},
                          [&](Hypothesis each) { return belief.posterior()[each]; });
}

TEST(MeanField, ComesNearTheExactChancesWithAndWithoutWounds) {
  const std::string top = "##.#..o....o.#.......o.#..o...";
  for (const std::string& marks : {top + "....o.....", top + "....o......x...o.....x....x."}) {
    const Position known = position(marks);
    const Belief belief = belief_at(known);
    ASSERT_EQ(belief.field().position(), known);
    ASSERT_TRUE(belief.field().reliable());
    PerCell<float> chances;
    for (const expert::MeanField::Place& place : belief.field().places()) {
      for (const Cell each : place.ship.cells()) chances[each] += place.chance[Hypothesis::even];
    }
    Solver solver;
    solver.load(known);
    const Odds odds = solver.odds();
    ASSERT_GT(odds.total, 0);
    for (const Cell each : CellSet::all())
      EXPECT_NEAR(chances[each], odds.cells[each], 0.08) << each;
  }
}

TEST(MeanField, KnowsWhenTwoWoundsMayBeOneShip) {
  EXPECT_FALSE(belief_at(position("x.x")).field().reliable());
  EXPECT_TRUE(belief_at(position("xox")).field().reliable());
}

TEST(Belief, RecognisesAHabitFromTheShipsFound) {
  Random random(1);
  for (const auto& [habit, hypothesis] : {std::pair(Habit::inland, Hypothesis::inland),
                                          std::pair(Habit::packed, Hypothesis::tightest)}) {
    const Position known({}, {}, habit_fleet(habit, random).cells());
    EXPECT_EQ(likeliest(belief_at(known)), hypothesis) << kHabitNames[habit];
  }
  EXPECT_EQ(belief_at(long_ships_sunk(sample_fleet())).posterior()[Hypothesis::tightest], 0);
}

TEST(Belief, TellsALaterMomentFromAnotherGame) {
  const Belief belief = belief_at(position("o.x"));
  EXPECT_TRUE(belief.leads_to(position("o.x..o")));
  EXPECT_TRUE(belief.leads_to(position("o.##")));
  EXPECT_FALSE(belief.leads_to(position("..x")));
  EXPECT_FALSE(belief.leads_to(position("o.#")));
}

TEST(TightestHypothesis, ItsChancesAddUpToTheShipsAfloat) {
  const expert::Layout& layout = expert::tightest_layouts().front();
  expert::TightestHypothesis hypothesis(expert::tightest_layouts());
  Position known;
  const auto fire = [&](Cell shot, Answer answer) {
    known.record(shot, answer);
    hypothesis.record(shot, answer, known);
    float ships = 0;
    for (const float chance : hypothesis.chances()) ships += chance;
    return ships;
  };
  EXPECT_NEAR(fire(layout.ships[0].origin(), Answer::hit), 10, 1e-3);
  EXPECT_NEAR(fire(layout.room[0], Answer::miss), 10, 1e-3);
  EXPECT_NEAR(fire(layout.room[30], Answer::kill), 9, 1e-3);
}

}  // namespace
}  // namespace seabattle::test
