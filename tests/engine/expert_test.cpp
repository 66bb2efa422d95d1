#include <gtest/gtest.h>

#include <cmath>
#include <set>

#include "engine/expert/shooter.h"
#include "engine/habits.h"
#include "engine/regions.h"
#include "play.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using namespace std::chrono_literals;

TEST(Expert, NoticesAnInlandFleetAndLeavesTheRimAlone) {
  constexpr int kGames = 4;
  Random random(1);
  Engine engine({.seed = 1, .guard = kNoGuard});
  int misses = 0;
  for (int game = 0; game < kGames; ++game) {
    misses += attack(engine, habit_fleet(Habit::inland, random)).enemy_field.misses().size();
  }
  EXPECT_LT(misses, 26 * kGames);  // The hard level needs 36.
}

TEST(Expert, JoinsTwoWoundsThatMustBeOneShipInAPositionGivenCold) {
  const Position known = position("x.xo......o.o" + std::string(27, 'o'));
  EXPECT_EQ(Engine({.seed = 1, .guard = kNoGuard}).choose_shot(known), cell("B 0"));
}

TEST(Expert, TakesUnrelatedPositionsOneAfterAnother) {
  Engine engine({.seed = 1, .guard = kNoGuard});
  const Position first = position("xx.o");
  const Position second = position("o.xxo");
  for (const Position& known : {first, second, first}) {
    EXPECT_EQ(engine.choose_shot(known), known == first ? cell("C 0") : cell("B 0"));
  }
}

TEST(Expert, HuntsSinglesInAnOrderThatDiffersFromGameToGame) {
  const Position known = long_ships_sunk(sample_fleet());
  CellSet first_shots;
  for (std::uint64_t seed = 0; seed < 12; ++seed) {
    first_shots.insert(
        Engine({.seed = seed, .think = 2ms, .guard = kNoGuard}).choose_shot(known).value());
  }
  EXPECT_GE(first_shots.size(), 4);
}

TEST(Expert, DrawsACellInProportionToTheExponentialOfItsScore) {
  expert::Policy policy{};
  policy.weights[0] = expert::values_of(expert::Context{.always = 1, .packed = 2});
  expert::Choice choice{
      {.packed = 0.5F},
      {{cell("A 0"), {.log_hit = std::log(0.1F)}}, {cell("B 0"), {.log_hit = std::log(0.3F)}}}};
  expert::Temper temper;
  Random random(1);
  expert::draw_shot(choice, policy, temper, random);
  EXPECT_NEAR(choice.options[0].chance, 0.1, 1e-5);
  EXPECT_NEAR(choice.options[1].chance, 0.9, 1e-5);
  EXPECT_NEAR(temper.exposure[cell("B 0")], 0.9, 1e-5);
}

TEST(Expert, FollowsItsWhimsMostAgainstAPackedFleet) {
  const auto chance_of_favourite = [](expert::Context context) {
    expert::Choice choice{context, {{cell("A 0"), {}}, {cell("B 0"), {}}}};
    expert::Temper temper;
    temper.whims[cell("A 0")] = 0.1F;
    Random random(1);
    expert::draw_shot(choice, {}, temper, random);
    return choice.options[0].chance;
  };
  EXPECT_LT(chance_of_favourite({}), 0.7);
  EXPECT_GT(chance_of_favourite({.packed = 1}), 0.9);
}

TEST(Expert, PlaysTheSameWithASharedSolver) {
  const auto solver = std::make_shared<Solver>();
  Engine alone({.seed = 1, .guard = kNoGuard});
  Engine sharing({.seed = 1, .guard = kNoGuard, .solver = solver});
  Engine neighbour({.level = Level::hard, .solver = solver});
  for (Position known; known.afloat().total() > 0;) {
    const Cell shot = alone.choose_shot(known).value();
    ASSERT_EQ(sharing.choose_shot(known), shot);
    neighbour.choose_shot(long_ships_sunk(sample_fleet()));
    known.record(shot, sample_fleet().answer(shot, known.fired()));
  }
  EXPECT_GT(solver->work(), 0U);
}

TEST(Expert, LeavesACellThatOnlyASingleFitsUntilTheLongShipsAreSunk) {
  Solver solver;
  Random random(1);
  expert::Shooter shooter({});
  shooter.choose(position(".o........o"), solver, random);
  const std::vector<expert::Option>& options = shooter.last_choice().options;
  EXPECT_GT(options.size(), 10U);
  EXPECT_EQ(std::ranges::count(options, cell("A 0"), &expert::Option::cell), 0);
}

TEST(Expert, PlacesManyLayoutsThatAllLeaveTheSinglesMuchRoom) {
  constexpr int kFleets = 200;
  Engine engine({.seed = 1});
  std::set<CellSet> layouts;
  for (int i = 0; i < kFleets; ++i) {
    const CellSet long_ships = without_singles(engine.place_fleet().cells());
    const int room = (~long_ships.with_border()).size();
    EXPECT_GE(room, 50);
    layouts.insert(long_ships);
  }
  EXPECT_GT(std::ssize(layouts), kFleets / 2);
}

TEST(Expert, ThinkingSpendsMoreWorkUnlessTheDeadlineHasPassed) {
  const Position known = position(std::string(43, '.') + "###");
  const auto work = [&](std::chrono::milliseconds think, expert::Deadline deadline) {
    Solver solver;
    Random random(1);
    const Cell shot = expert::Shooter(expert::Effort::for_thinking(think))
                          .choose(known, solver, random, deadline);
    EXPECT_TRUE(known.open().contains(shot));
    return solver.work();
  };
  EXPECT_GT(work(60ms, expert::kNoDeadline), work(0ms, expert::kNoDeadline));
  EXPECT_EQ(work(60ms, {}), 0U);
}

}  // namespace
}  // namespace seabattle::test
