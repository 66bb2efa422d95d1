#include "engine/expert/singles_hunt.h"

#include <gtest/gtest.h>

#include "engine/expert/shooter.h"
#include "engine/regions.h"
#include "play.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using expert::HuntPlanner;
using expert::Rehearsal;

CellSet top_rows(int rows) {
  CellSet cells;
  for (int row = 0; row < rows; ++row) cells |= CellSet::row(row);
  return cells;
}

float mean_over(CellSet cells, const PerCell<float>& values) {
  float sum = 0;
  for (const Cell each : cells) sum += values[each];
  return sum / count(cells);
}

TEST(SinglesOrder, TakesTheCellWithTheFewestOpenNeighboursUnlessAnotherIsUrgent) {
  const CellSet open = top_rows(3) | CellSet{cell("E 3")};
  Random random(1);
  expert::SinglesOrder order({}, open, random);
  order.close({cell("A 1"), cell("B 1")});
  EXPECT_TRUE(CellSet({cell("A 0"), cell("A 2")}).contains(order.next()));

  expert::HuntPlan plan;
  plan.urgency[cell("F 1")] = 7;
  EXPECT_EQ(expert::SinglesOrder(plan, open, random).next(), cell("F 1"));
}

TEST(Rehearsal, MissesInTheRoomOnceAtMostAndCountsTheRest) {
  const CellSet long_ships = without_singles(sample_fleet().cells());
  const expert::Belief opening(expert::kTunedShooter, {},
                               {.prior = expert::default_prior(expert::kTunedShooter)});
  Random random(1);
  const Rehearsal rehearsal =
      rehearse(long_ships, opening, expert::learned_policies().front(), random);
  CellSet shots;
  for (const Cell shot : rehearsal.room_shots) shots.insert(shot);
  EXPECT_EQ(shots.size(), std::ssize(rehearsal.room_shots));
  EXPECT_TRUE(room_of(long_ships).contains(shots));
  EXPECT_GT(rehearsal.waste, 0);
  EXPECT_LE(rehearsal.waste, (long_ships.with_border() - long_ships).size());
}

TEST(Rehearsal, NeverFiresBesideASingleThatItHasSunk) {
  const CellSet ships = sample_fleet().cells();
  const expert::Belief opening(expert::kTunedShooter, {},
                               {.prior = expert::default_prior(expert::kTunedShooter)});
  Random random(1);
  int singles_found = 0;
  for (const expert::Policy& policy : expert::learned_policies()) {
    CellSet cleared;
    for (const Cell shot : rehearse(ships, opening, policy, random).room_shots) {
      EXPECT_FALSE(cleared.contains(shot));
      if (!ships.contains(shot)) continue;
      cleared |= zone_of(shot);
      ++singles_found;
    }
  }
  EXPECT_GT(singles_found, 0);
}

TEST(Rehearsal, ImaginesSinglesAndTellsWhichItSank) {
  const CellSet long_ships = without_singles(sample_fleet().cells());
  const expert::Belief opening(expert::kTunedShooter, {},
                               {.prior = expert::default_prior(expert::kTunedShooter)});
  Random random(1);
  int most_found = 0;
  for (int game = 0; game < 30; ++game) {
    const Rehearsal rehearsal =
        rehearse(long_ships, opening, expert::learned_policies().front(), random);
    most_found = std::max(most_found, rehearsal.found.size());
    EXPECT_TRUE(room_of(long_ships).contains(rehearsal.found));
    EXPECT_TRUE(rehearsal.ruled_out().contains(rehearsal.found.with_border()));
  }
  EXPECT_EQ(most_found, kSingles - 1);
}

TEST(LastOrders, PutHalfOfTheOtherCellsFirstUnlessACellHasALead) {
  const CellSet open = CellSet::row(0);
  Random random(1);
  expert::HuntPlan plan;
  EXPECT_FLOAT_EQ(expert::LastOrders(plan, top_rows(2), random).misses(cell("C 0"), open), 4.5);

  plan.urgency[cell("C 0")] = 3;
  plan.urgency[cell("D 0")] = -3;
  const expert::LastOrders orders(plan, top_rows(2), random);
  EXPECT_FLOAT_EQ(orders.misses(cell("C 0"), open), 0);
  EXPECT_FLOAT_EQ(orders.misses(cell("D 0"), open), 9);
}

TEST(HuntPlanner, PutsOffTheCellsThatAreOftenTriedOnlyIfTheLayoutIsDangerous) {
  const CellSet tried = CellSet::row(2);
  const auto urgency = [&](int waste) {
    std::vector<Rehearsal> rehearsals(12, {.waste = waste});
    for (int i = 0; i < 9; ++i) rehearsals[i].room_shots.assign(tried.begin(), CellSet::end());
    Random random(1);
    const HuntPlanner planner(top_rows(5), {}, rehearsals, random, expert::kNoDeadline);
    return mean_over(tried, planner.plan().urgency);
  };
  EXPECT_GE(urgency(0), 0);
  EXPECT_LT(urgency(10), -1);
}

TEST(HuntPlanner, HurriesTheCellsThatTheSearchForLongShipsNeverTries) {
  const CellSet tried = CellSet::row(2);
  std::vector<Rehearsal> rehearsals(12, {.waste = 2});
  for (int i = 0; i < 6; ++i) rehearsals[i].room_shots.assign(tried.begin(), CellSet::end());
  Random random(1);
  const HuntPlanner planner(top_rows(6), {}, rehearsals, random, expert::kNoDeadline);
  const PerCell<float>& urgency = planner.plan().urgency;
  EXPECT_GT(mean_over(CellSet::row(3), urgency), mean_over(tried, urgency) + 1);
}

TEST(HuntPlanner, LeavesAsMuchToChanceAsTheLayoutIsDangerous) {
  const auto jitter = [](int rows, int waste) {
    Random random(1);
    return HuntPlanner(top_rows(rows), {}, {{.waste = waste}}, random, expert::kNoDeadline)
        .plan()
        .jitter;
  };
  EXPECT_LT(jitter(4, 2), 1);
  EXPECT_GT(jitter(6, 3), 5);
}

TEST(HuntPlanner, CountsHalfOfTheCellsLeftForTheLastSingle) {
  const CellSet found{cell("A 0"), cell("C 0"), cell("E 0")};
  const Rehearsal rehearsal{{cell("J 1"), cell("A 0"), cell("C 0"), cell("E 0")}, 2};
  Random random(1);
  const HuntPlanner planner(top_rows(2), found, {rehearsal}, random, expert::kNoDeadline);
  const PerCell<float> costs = planner.last_costs(found, random, expert::kNoDeadline);
  EXPECT_FLOAT_EQ(costs[cell("H 0")], 2 + 1 + 3);  // Waste, J 1, and half of six other cells.
  EXPECT_FLOAT_EQ(costs[cell("J 1")], 2);
}

TEST(SinglesHunt, IsNotPlannedPastTheDeadlineOrForAnIllegalFleet) {
  const expert::Shooter shooter({.rehearsals = 1});
  const CellSet long_ships = without_singles(sample_fleet().cells());
  Random random(1);
  EXPECT_NE(shooter.plan_for(long_ships, random), nullptr);
  EXPECT_EQ(shooter.plan_for(long_ships, random, {}), nullptr);
  EXPECT_EQ(shooter.plan_for(top_rows(2), random), nullptr);
}

TEST(SinglesHunt, EndsEvenIfTheEnemyHasNoSingles) {
  Engine engine({.seed = 1, .think = std::chrono::milliseconds(2), .guard = kNoGuard});
  Position known = long_ships_sunk(sample_fleet());
  while (const std::optional<Cell> shot = engine.choose_shot(known)) {
    ASSERT_FALSE(known.fired().contains(*shot));
    known.record(*shot, Answer::miss);
  }
  EXPECT_EQ(known.fired(), CellSet::all());
}

}  // namespace
}  // namespace seabattle::test
