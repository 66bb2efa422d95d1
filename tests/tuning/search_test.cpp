// The searches for fleets that cost the shooter much, and how it stands up to them.

#include <gtest/gtest.h>

#include "engine/habits.h"
#include "engine/regions.h"
#include "support/samples.h"
#include "tune/adversary.h"
#include "tune/layout_search.h"
#include "tune/plan_cache.h"
#include "tune/race.h"
#include "tune/singles_search.h"

namespace seabattle::test {
namespace {

double cells_near_rim(const Fleet& fleet) {
  return (without_singles(fleet.cells()) & kNearRim).size();
}

TEST(Race, FindsTheCostliestFleetThroughNoise) {
  Random random(1);
  std::vector<tuning::Candidate> candidates;
  while (candidates.size() < 11) candidates.push_back({habit_fleet(Habit::uniform, random)});
  const Fleet best = candidates[6].fleet;
  int games = 0;
  const Fleet found = tuning::costliest(candidates, 2000, [&](const Fleet& fleet) {
    ++games;
    return (fleet.cells() == best.cells() ? 1 : 0) + (6 * random.unit());
  });
  EXPECT_EQ(found.cells(), best.cells());
  EXPECT_LE(games, 2000);
}

TEST(Mutation, MovesOneLongShipWhereItIsLiked) {
  const auto liking = [](const tuning::LongShips& ships) {
    return 50.0 * (tuning::cells_of(ships) & kRim).size();
  };
  Random random(1);
  const Fleet inland = habit_fleet(Habit::inland, random);
  const CellSet before = without_singles(inland.cells());
  const CellSet after = without_singles(tuning::with_a_ship_moved(inland, liking, random).cells());
  const CellSet moved = after - before;
  EXPECT_TRUE(Ship::from_cells(moved).has_value());
  EXPECT_TRUE(kRim.contains(moved));
}

TEST(CostModel, LearnsThatOneShipInlandCostsMoreThanNoneOrTwo) {
  const auto anywhere = [](const tuning::LongShips& /*ships*/) { return 0; };
  const auto inland_ships = [](const tuning::LongShips& ships) {
    return std::ranges::count_if(ships, [](Ship ship) { return !ship.cells().meets(kRim); });
  };
  Random random(1);
  tuning::CostModel model;
  std::vector<tuning::LongShips> layouts;
  for (int game = 0; game < 600; ++game) {
    Fleet fleet = habit_fleet(Habit::rim, random);
    for (int move = 0; move < game % 3; ++move)
      fleet = tuning::with_a_ship_moved(fleet, anywhere, random);
    layouts.push_back(tuning::long_ships_of(fleet));
    model.add(layouts.back(), inland_ships(layouts.back()) == 1 ? 42 : 38);
  }
  model.refit();
  std::array<Mean, 3> forecasts;
  for (const auto& layout : layouts) forecasts.at(inland_ships(layout)).add(model.of(layout));
  EXPECT_GT(forecasts[1].value(), std::max(forecasts[0].value(), forecasts[2].value()) + 3);
}

TEST(Adversary, FindsTheLayoutsThatCostMost) {
  Random random(1);
  tuning::Adversary adversary(10, random);
  for (int game = 1; game <= 400; ++game) {
    const int hider = adversary.next_hider(random);
    const Fleet fleet = adversary.target_of(hider, random).fleet;
    adversary.report(hider, {.misses = 30 + cells_near_rim(fleet), .steps = {}});
    adversary.renew(random);
  }
  EXPECT_GE(cells_near_rim(adversary.costliest_fleets().front()), 11);  // 4 is usual.
}

TEST(Adversary, HidesNoSingleWhereTheSearchForLongShipsAlwaysFires) {
  Random random(1);
  tuning::Adversary adversary(10, random);
  tuning::Outcome outcome;
  for (const Cell shot : kRim) {
    outcome.steps.push_back({{}, shot, Answer::miss, 1, {.context = {}, .options = {{shot, {}}}}});
  }
  for (int game = 0; game < 100; ++game) adversary.report(0, outcome);
  const tuning::Target target = adversary.target_of(0, random);
  EXPECT_FALSE(target.single_cells.meets(kRim));
  EXPECT_TRUE(target.is_hunt_hurried);
}

// These take thousands of games, which is too slow without optimisation.
#ifdef NDEBUG
double mean_misses(const Fleet& fleet, const tuning::ShooterConfig& shooter, Random& random,
                   int games = 400) {
  tuning::PlanCache plans(shooter, 40);
  Mean misses;
  while (misses.count() < games) misses.add(plans.play({fleet}, random).misses);
  return misses.value();
}

TEST(LayoutSearch, ClimbsFromAnOrdinaryFleetToACostlyOne) {
  const tuning::ShooterConfig shooter;
  Random random(1);
  const auto cost = [&](const Fleet& layout) {
    Mean misses;
    while (misses.count() < 100) {
      misses.add(shooter.play(tuning::with_fresh_singles(layout, random), random.next()).misses);
    }
    return misses.value();
  };
  const Fleet start = habit_fleet(Habit::inland, random);
  EXPECT_LT(cost(start), 30);
  EXPECT_GT(cost(tuning::climbed_layout(start, shooter, 1000, random)), 36);
}

TEST(SinglesSearch, ExploitsAShooterOnlyIfItDoesNotPlan) {
  const auto worst_misses = [](int rehearsals) {
    const tuning::ShooterConfig shooter{.effort = {.rehearsals = rehearsals}};
    Random random(1);
    const CellSet long_ships = expert::tightest_layouts().front().cells;
    const Fleet start = tuning::with_fresh_singles(long_ships, CellSet::all(), random)->fleet;
    return mean_misses(tuning::with_worst_singles(start, shooter, 500, random), shooter, random);
  };
  EXPECT_GT(worst_misses(0), 42);
  EXPECT_LT(worst_misses(16), 41);
}

// Each costs 42 misses or more if the part that is named goes wrong.
TEST(Expert, HoldsFleetsThatAreMadeForIt) {
  const auto misses = [](const char* digits) {
    Random random(1);
    return mean_misses(*Fleet::from_digits(digits), {.effort = {.rehearsals = 16}}, random, 1200);
  };
  EXPECT_LT(misses("00100000001010000000101010000010100000000000000000"
                   "11100000000000000001110000000000010000001101010001"),
            42)
      << "rehearsing with the singles already found";
  EXPECT_LT(misses("10000000001000010000100000000000000000001001100100"
                   "10000000001000010100000000000010000000001011110011"),
            41.4)
      << "evening out the cells that a long search for one ship spares";
  EXPECT_LT(misses("11011101110000000000000000000100000010010000000001"
                   "00000000010000001000000000001100000000000100100011"),
            40.5)
      << "the order for the last single";
}
#endif

}  // namespace
}  // namespace seabattle::test
