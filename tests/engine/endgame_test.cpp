#include "engine/expert/endgame.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace seabattle::test {
namespace {

constexpr int kAmpleSteps = 1'000'000;

/// The sample fleet with all but some ships sunk, and misses everywhere but in `open`.
Position endgame_with(CellSet afloat, CellSet open) {
  const CellSet sunk = sample_fleet().cells() - afloat;
  return {~(sunk | open), {}, sunk};
}

TEST(Endgame, OneSingleAmongFourCellsCostsOneAndAHalfMisses) {
  const CellSet open = cells({"A 9", "F 2", "G 2", "H 3"});
  const auto endgame =
      expert::solve_endgame(endgame_with(cells({"A 9"}), open), kEvenWeights, kAmpleSteps);
  ASSERT_TRUE(endgame);
  EXPECT_DOUBLE_EQ(endgame->misses, 1.5);
  EXPECT_EQ(endgame->best_shots, open);
}

TEST(Endgame, TakesASureHitFirst) {
  const Position row = endgame_with(cells({"A 0", "B 0"}), cells({"F 2", "G 2", "H 2"}));
  const auto endgame = expert::solve_endgame(row, kEvenWeights, kAmpleSteps);
  ASSERT_TRUE(endgame);
  EXPECT_DOUBLE_EQ(endgame->misses, 0.5);
  EXPECT_EQ(endgame->best_shots, cells({"G 2"}));
}

/// Tries every shot, with the solver's counts for the chances.
double misses_by_brute_force(const Position& known, Solver& solver) {
  const auto fleets_at = [&](const Position& each) {
    solver.load(each);
    return solver.odds().total;
  };
  const double fleets = fleets_at(known);
  if (fleets < 1.5) return 0;
  double least = Cell::kCount;
  for (const Cell shot : known.open()) {
    double misses = 0;
    for (const Answer answer : {Answer::miss, Answer::hit, Answer::kill}) {
      Position next = known;
      next.record(shot, answer);
      const double share = fleets_at(next) / fleets;
      if (share == 0) continue;
      misses += share * ((answer == Answer::miss ? 1 : 0) + misses_by_brute_force(next, solver));
    }
    least = std::min(least, misses);
  }
  return least;
}

TEST(Endgame, AgreesWithBruteForce) {
  const Position known =
      endgame_with(cells({"A 0", "B 0", "A 9"}), cells({"F 2", "G 2", "H 2", "G 3", "A 9"}));
  Solver solver;
  const auto endgame = expert::solve_endgame(known, kEvenWeights, kAmpleSteps);
  ASSERT_TRUE(endgame);
  EXPECT_NEAR(endgame->misses, misses_by_brute_force(known, solver), 1e-5);
}

TEST(Endgame, GoesFirstWhereTheWeightIs) {
  ShipWeights weights = kEvenWeights;
  weights[*Ship::from_cells(cells({"H 3"}))] = 3;
  const Position known = endgame_with(cells({"A 9"}), cells({"A 9", "H 3"}));
  const auto endgame = expert::solve_endgame(known, weights, kAmpleSteps);
  ASSERT_TRUE(endgame);
  EXPECT_DOUBLE_EQ(endgame->misses, 0.25);
  EXPECT_EQ(endgame->best_shots, cells({"H 3"}));
}

TEST(Endgame, GivesUpOnWhatIsTooLargeTooLateOrImpossible) {
  const Position small = endgame_with(cells({"A 9"}), cells({"A 9", "F 2", "G 2", "H 3"}));
  EXPECT_FALSE(expert::solve_endgame({}, kEvenWeights, kAmpleSteps));
  EXPECT_FALSE(expert::solve_endgame(small, kEvenWeights, 5));
  EXPECT_FALSE(expert::solve_endgame(small, kEvenWeights, kAmpleSteps, {}));
  EXPECT_FALSE(expert::solve_endgame(endgame_with(cells({"A 9"}), {}), kEvenWeights, kAmpleSteps));
}

}  // namespace
}  // namespace seabattle::test
