#include "engine/solver/solver.h"

#include <gtest/gtest.h>

#include <cmath>
#include <fstream>
#include <limits>
#include <map>

#include "engine/placement.h"
#include "rules/symmetry.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

/// Lists fleets one by one, from the rules alone.
class Enumeration {
 public:
  explicit Enumeration(const Position& known) : known_(known) {
    for (int length = 4; length >= 1; --length) {
      lengths_.insert(lengths_.end(), known.afloat()[length], length);
    }
    extend(known.sunk());
  }

  const std::vector<std::vector<Ship>>& fleets() const { return fleets_; }

 private:
  void extend(CellSet taken) {
    if (ships_.size() == lengths_.size()) {
      if (taken.contains(known_.hits())) fleets_.push_back(ships_);
      return;
    }
    for (const Ship ship : Ship::of_length(lengths_[ships_.size()])) {
      if (ship.cells().meets(known_.misses()) || ship.zone().meets(taken)) continue;
      if (known_.hits().contains(ship.cells())) continue;
      if (!ships_.empty() && ships_.back().length() == ship.length() && ship < ships_.back()) {
        continue;
      }
      ships_.push_back(ship);
      extend(taken | ship.cells());
      ships_.pop_back();
    }
  }

  Position known_;
  std::vector<int> lengths_;
  std::vector<Ship> ships_;
  std::vector<std::vector<Ship>> fleets_;
};

/// Random fire leaves several wounded ships, gaps between hits and any part of the fleet sunk.
Position after_random_fire(Random& random, int open_cells) {
  const Fleet fleet = uniform_fleet(random);
  Position known;
  while (known.open().size() > open_cells) {
    const Cell shot = random.pick(known.open());
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  return known;
}

ShipWeights random_weights(Random& random) {
  ShipWeights weights;
  for (float& weight : weights) weight = static_cast<float>(0.1 + (3 * random.unit()));
  return weights;
}

double weight_of(const std::vector<Ship>& fleet, const ShipWeights& weights) {
  double weight = 1;
  for (const Ship ship : fleet) weight *= weights[ship];
  return weight;
}

TEST(Solver, CountsTheEmptyBoard) { EXPECT_EQ(Solver().counts().fleets, 1'855'545'978'831'780U); }

class SolverPath : public ::testing::TestWithParam<SolverOptions> {};

TEST_P(SolverPath, ReproducesKnownCounts) {
  Solver solver(GetParam());
  std::ifstream vectors(source_file("tests/data/counted_positions.txt"));
  int checked = 0;
  for (std::string marks; vectors >> marks; ++checked) {
    Counts expected;
    vectors >> expected.fleets;
    for (std::uint64_t& count : expected.cells) vectors >> count;
    solver.load(position(marks));
    const Counts counts = solver.counts();
    EXPECT_EQ(counts.fleets, expected.fleets) << marks;
    EXPECT_EQ(counts.cells, expected.cells) << marks;
    const Odds odds = solver.odds();
    const double fleets = std::max(1.0, static_cast<double>(expected.fleets));
    for (const Cell each : CellSet::all()) {
      ASSERT_NEAR(odds.cells[each], static_cast<double>(expected.cells[each]) / fleets, 1e-6);
    }
  }
  EXPECT_EQ(checked, 31);
}

TEST_P(SolverPath, AgreesWithPlainEnumeration) {
  Solver solver(GetParam());
  Random random(3);
  int impossible = 0;
  for (int round = 0; round < 60; ++round) {
    Position known = after_random_fire(random, 22);
    // Invented misses often leave nothing that fits.
    for (int i = 0; i < 3 * (round % 2); ++i) known.record(random.pick(known.open()), Answer::miss);
    const ShipWeights weights = random_weights(random);
    const Enumeration plain(known);
    PerShip<std::uint64_t> counts;
    PerShip<double> weighed;
    double total = 0;
    for (const std::vector<Ship>& fleet : plain.fleets()) {
      const double weight = weight_of(fleet, weights);
      total += weight;
      for (const Ship ship : fleet) {
        ++counts[ship];
        weighed[ship] += weight;
      }
    }
    SCOPED_TRACE(known.marks());
    solver.load(known);
    EXPECT_EQ(solver.counts().fleets, plain.fleets().size());
    EXPECT_EQ(solver.counts().ships, counts);
    const Odds odds = solver.odds(weights);
    EXPECT_NEAR(odds.total, total, total * 1e-5);
    for (const Ship ship : Ship::all()) {
      ASSERT_NEAR(odds.ships[ship] * total, weighed[ship], total * 1e-5);
    }
    impossible += plain.fleets().empty() ? 1 : 0;
  }
  EXPECT_GT(impossible, 3);
  EXPECT_LT(impossible, 30);
}

TEST_P(SolverPath, WeighsLargePositionsAsThePortablePathDoes) {
  Random random(4);
  Solver solver(GetParam());
  Solver portable({.instruction_set = InstructionSet::portable});
  for (const int open_cells : {94, 85, 70}) {
    const Position known = after_random_fire(random, open_cells);
    const ShipWeights weights = random_weights(random);
    solver.load(known);
    portable.load(known);
    const Odds odds = solver.odds(weights);
    const Odds expected = portable.odds(weights);
    EXPECT_NEAR(odds.total / expected.total, 1, 1e-5);
    for (const Ship ship : Ship::all()) ASSERT_NEAR(odds.ships[ship], expected.ships[ship], 1e-6);
  }
}

std::vector<SolverOptions> solver_paths() {
  std::vector<SolverOptions> paths;
  for (const InstructionSet set : available_instruction_sets()) paths.push_back({set});
  return paths;
}

INSTANTIATE_TEST_SUITE_P(Each, SolverPath, ::testing::ValuesIn(solver_paths()), [](auto path) {
  return std::string(kInstructionSetNames[path.param.instruction_set]);
});

TEST(Solver, AgreesUnderTheEightSymmetries) {
  Random random(5);
  Solver solver;
  for (const int open_cells : {80, 65, 50}) {
    const Position known = after_random_fire(random, open_cells);
    solver.load(known);
    const Counts expected = solver.counts();
    for (const Symmetry turn : kSymmetries) {
      solver.load({turn(known.misses()), turn(known.hits()), turn(known.sunk())});
      const Counts counts = solver.counts();
      for (const Cell each : CellSet::all())
        ASSERT_EQ(counts.cells[turn(each)], expected.cells[each]);
    }
  }
}

// The builder takes short cuts wherever cells are of no use, and these lists leave odd gaps.
TEST(Solver, LeavingPlacementsOutIsTheSameAsGivingThemNoWeight) {
  Random random(7);
  Solver solver;
  for (const int open_cells : {100, 85, 70, 55}) {
    const Position known = after_random_fire(random, open_cells);
    ShipWeights weights{};
    std::vector<Ship> kept;
    for (const Ship ship : known.allowed_ships()) {
      if (!ship.cells().meets(known.hits()) && random.below(3) == 0) continue;
      weights[ship] = 1;
      kept.push_back(ship);
    }
    solver.load(known);
    const Odds expected = solver.odds(weights);
    solver.load(known, kept);
    const Odds odds = solver.odds();
    ASSERT_NEAR(odds.total / expected.total, 1, 1e-5) << known.marks();
    for (const Ship ship : Ship::all()) ASSERT_NEAR(odds.ships[ship], expected.ships[ship], 1e-6);
  }
}

TEST(Solver, SamplesFleetsInProportionToTheirWeights) {
  Random random(6);
  Position known = after_random_fire(random, 16);
  while (Enumeration(known).fleets().size() < 20) known = after_random_fire(random, 16);
  const ShipWeights weights = random_weights(random);
  Solver solver;
  solver.load(known);
  constexpr int kSamples = 20'000;
  std::map<CellSet, int> drawn;
  for (int i = 0; i < kSamples; ++i) ++drawn[solver.sample(random, weights).value().cells()];

  const double total = solver.odds(weights).total;
  const Enumeration plain(known);
  int accounted = 0;
  for (const std::vector<Ship>& fleet : plain.fleets()) {
    CellSet all = known.sunk();
    for (const Ship ship : fleet) all |= ship.cells();
    const double expected = kSamples * weight_of(fleet, weights) / total;
    EXPECT_NEAR(drawn[all], expected, 2 + (4.5 * std::sqrt(expected)));
    accounted += drawn[all];
  }
  EXPECT_EQ(accounted, kSamples);
}

TEST(Solver, SamplesOfALargePositionMatchItsOdds) {
  Random random(8);
  Solver solver;
  solver.load(position("o..x......o"));
  const Odds odds = solver.odds();
  solver.counts();  // This overwrites the tallies that sampling reads.
  constexpr int kSamples = 2000;
  PerCell<double> share;
  for (int i = 0; i < kSamples; ++i) {
    for (const Cell each : solver.sample(random).value().cells()) share[each] += 1.0 / kSamples;
  }
  for (const Cell each : CellSet::all()) EXPECT_NEAR(share[each], odds.cells[each], 0.045);
}

TEST(Solver, ASunkFleetFitsOnceAndNonsenseNever) {
  Solver solver;
  Random random(1);
  solver.load({{}, {}, sample_fleet().cells()});
  EXPECT_EQ(solver.counts().fleets, 1U);
  EXPECT_EQ(solver.sample(random), sample_fleet());
  for (const Position& nonsense : {position("", 'o'), position("", 'x'), position("", '#'),
                                   position("#####"), position(std::string(30, '.'), 'o')}) {
    solver.load(nonsense);
    EXPECT_EQ(solver.counts().fleets, 0U) << nonsense.marks();
    EXPECT_EQ(solver.odds().total, 0);
    EXPECT_FALSE(solver.sample(random));
  }
}

TEST(Solver, TheScaleOfTheWeightsChangesOnlyTheTotal) {
  Solver solver;
  solver.load(position(std::string(60, '.'), 'o'));
  const Odds even = solver.odds();
  for (const float scale : {1e-20F, 1e20F}) {
    const Odds odds = solver.odds(ShipWeights::filled(scale));
    EXPECT_NEAR(odds.total / std::pow(static_cast<double>(scale), 10) / even.total, 1, 1e-5);
    EXPECT_NEAR(odds.cells[Cell()], even.cells[Cell()], 1e-6);
  }
  EXPECT_EQ(solver.odds(ShipWeights{}).total, 0);
  EXPECT_THROW(solver.odds(ShipWeights::filled(-1)), std::invalid_argument);
  EXPECT_THROW(solver.odds(ShipWeights::filled(std::numeric_limits<float>::quiet_NaN())),
               std::invalid_argument);
}

}  // namespace
}  // namespace seabattle::test
