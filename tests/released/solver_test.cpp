#include <gtest/gtest.h>
#include <seabattle/engine/placement.h>
#include <seabattle/engine/solver/instruction_set.h>
#include <seabattle/engine/solver/solver.h>

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <limits>
#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "samples.h"

namespace seabattle::pins {
namespace {

constexpr std::uint64_t kFleetsThatFit = 18'845'549;

Solver solver_of_sample(SolverOptions options = {}) {
  Solver solver(options);
  solver.load(sample_position());
  return solver;
}

template <class Act>
std::string invalid_argument_from(const Act& act) {
  try {
    act();
  } catch (const std::invalid_argument& error) {
    return error.what();
  }
  return "nothing was thrown";
}

double share_of_fleets(std::uint64_t count) { return static_cast<double>(count) / kFleetsThatFit; }

static_assert(static_cast<int>(InstructionSet::portable) == 0);
static_assert(static_cast<int>(InstructionSet::avx2) == 1);
static_assert(static_cast<int>(InstructionSet::avx512) == 2);
static_assert(std::is_same_v<ShipWeights, PerShip<float>>);
static_assert(kEvenWeights == ShipWeights::filled(1));
static_assert(std::is_nothrow_move_constructible_v<Solver>);
static_assert(std::is_nothrow_move_assignable_v<Solver>);

TEST(InstructionSet, Names) {
  EXPECT_EQ(kInstructionSetNames[InstructionSet::portable], "portable");
  EXPECT_EQ(kInstructionSetNames[InstructionSet::avx2], "avx2");
  EXPECT_EQ(kInstructionSetNames[InstructionSet::avx512], "avx512");
}

TEST(InstructionSet, TheSlowestComesFirst) {
  const std::vector<InstructionSet> sets = available_instruction_sets();
  ASSERT_FALSE(sets.empty());
  EXPECT_EQ(sets.front(), InstructionSet::portable);
  EXPECT_EQ(sets.back(), best_instruction_set());
  EXPECT_TRUE(std::ranges::is_sorted(sets));
}

TEST(Solver, Defaults) {
  EXPECT_EQ(SolverOptions().instruction_set, best_instruction_set());
  EXPECT_EQ(SolverOptions().threads, 1);
  EXPECT_EQ(Odds().total, 0);
  EXPECT_EQ(Counts().fleets, 0U);
}

TEST(Solver, RefusesAnInstructionSetThatIsLacking) {
  if (best_instruction_set() == InstructionSet::avx512) GTEST_SKIP() << "none is lacking";
  EXPECT_EQ(invalid_argument_from([] { Solver({.instruction_set = InstructionSet::avx512}); }),
            "this processor has no avx512");
}

TEST(Solver, StartsWithTheEmptyBoard) {
  const Counts counts = Solver().counts();
  EXPECT_EQ(counts.fleets, 1'855'545'978'831'780U);
  EXPECT_EQ(counts.cells[at("A0")], 438'487'728'189'216U);
}

TEST(Solver, CountsTheShipsStillAfloat) {
  const Counts counts = solver_of_sample().counts();
  EXPECT_EQ(counts.fleets, kFleetsThatFit);
  EXPECT_EQ(counts.ships[ship_on("E2 F2")], 4'502'287U);
  EXPECT_EQ(counts.cells[at("J9")], 3'725'801U);
  EXPECT_EQ(counts.cells[at("E2")], kFleetsThatFit);
  EXPECT_EQ(counts.cells[at("A0")], 0U);
}

TEST(Solver, OddsAgreeWithCountsOnEveryPath) {
  const Counts counts = solver_of_sample().counts();
  for (const InstructionSet set : available_instruction_sets()) {
    for (const int threads : {1, 2}) {
      const Odds odds = solver_of_sample({.instruction_set = set, .threads = threads}).odds();
      EXPECT_NEAR(odds.total / kFleetsThatFit, 1, 1e-5);
      for (const Cell cell : CellSet::all()) {
        ASSERT_NEAR(odds.cells[cell], share_of_fleets(counts.cells[cell]), 1e-5);
      }
      for (const Ship ship : Ship::all()) {
        ASSERT_NEAR(odds.ships[ship], share_of_fleets(counts.ships[ship]), 1e-5);
      }
    }
  }
}

TEST(Solver, AFleetWeighsTheProductOfItsShips) {
  Solver solver = solver_of_sample();
  const Ship liked = ship_on("E2 F2");
  const double share = share_of_fleets(solver.counts().ships[liked]);
  ShipWeights weights = kEvenWeights;
  weights[liked] = 3;
  const Odds odds = solver.odds(weights);
  EXPECT_NEAR(odds.total / kFleetsThatFit, 1 + (2 * share), 1e-4);
  EXPECT_NEAR(odds.ships[liked], 3 * share / (1 + (2 * share)), 1e-5);
}

TEST(Solver, RefusesBadWeights) {
  Solver solver = solver_of_sample();
  for (const float weight : {-1.0F, std::numeric_limits<float>::infinity(), std::nanf("")}) {
    EXPECT_EQ(invalid_argument_from([&] { solver.odds(ShipWeights::filled(weight)); }),
              "a ship's weight must be finite and not negative");
  }
}

TEST(Solver, SamplesWholeFleetsThatFit) {
  const Position position = sample_position();
  Solver solver = solver_of_sample();
  Random random(1);
  Random twin(1);
  for (int i = 0; i < 20; ++i) {
    const Fleet fleet = solver.sample(random).value();
    EXPECT_EQ(fleet.cells() & position.fired(), position.hits() | position.sunk());
    EXPECT_EQ(solver.sample(twin), fleet);
  }
  EXPECT_NE(solver.sample(random), solver.sample(random));
}

TEST(Solver, SamplesByWeight) {
  ShipWeights weights = ShipWeights::filled(0);
  const Fleet fleet = sample_fleet();
  for (const Ship ship : fleet.ships()) weights[ship] = 1;
  Random random(1);
  EXPECT_EQ(solver_of_sample().sample(random, weights), fleet);
}

TEST(Solver, FindsNothingWhereNoFleetFits) {
  Solver solver;
  solver.load({{}, cells("A0 B1"), {}});
  Random random(1);
  EXPECT_EQ(solver.counts().fleets, 0U);
  EXPECT_EQ(solver.odds().total, 0);
  EXPECT_EQ(solver.sample(random), std::nullopt);
}

// The amount is left free, since a better solver would do less.
TEST(Solver, WorkGrowsAndRepeats) {
  EXPECT_EQ(Solver().work(), 0U);
  Solver best = solver_of_sample();
  Solver portable = solver_of_sample({.instruction_set = InstructionSet::portable});
  best.odds();
  portable.odds();
  EXPECT_GT(best.work(), 0U);
  EXPECT_EQ(best.work(), portable.work());
}

TEST(Solver, TakesItsPositionAlongWhenMoved) {
  Solver first = solver_of_sample();
  Solver second(std::move(first));
  Solver third;
  third = std::move(second);
  EXPECT_EQ(third.counts().fleets, kFleetsThatFit);
}

/// What `seabattle bench` prints, if it stopped after that many of its ten games.
std::uint64_t signature_after(int games) {
  Random random(1);
  Solver solver;
  std::uint64_t signature = 0;
  for (int game = 0; game < games; ++game) {
    const Fleet fleet = uniform_fleet(random);
    for (Position known; known.afloat().total() > 0;) {
      solver.load(known);
      const Counts counts = solver.counts();
      for (const std::uint64_t count : counts.cells) signature = derived_seed(signature, count);
      Cell shot = known.open().first();
      for (const Cell cell : known.open()) {
        if (counts.cells[cell] > counts.cells[shot]) shot = cell;
      }
      known.record(shot, fleet.answer(shot, known.fired()));
    }
  }
  return signature;
}

TEST(Solver, Signature) {
#ifdef NDEBUG
  EXPECT_EQ(signature_after(10), 0x62E0B7EC95095F01U);
#else
  // All ten would take minutes without optimisation.
  EXPECT_EQ(signature_after(1), 0x8B04687137D2FBE6U);
#endif
}

}  // namespace
}  // namespace seabattle::pins
