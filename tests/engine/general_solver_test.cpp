#include <gtest/gtest.h>

#include "engine/general/counting/counter.h"
#include "engine/general/counting/fleet_graph.h"
#include "engine/general/counting/line_count.h"
#include "engine/general/placement.h"
#include "engine/general/solver.h"
#include "rules/general/packing.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

/// Every legal fleet, by trying each place for each ship.
void list_fleets(const RuleSet& rules, std::vector<general::Ship>& ships,
                 std::vector<general::Fleet>& fleets) {
  if (std::ssize(ships) == rules.ship_count()) {
    fleets.push_back(*general::Fleet::from_ships(rules, ships));
    return;
  }
  for (const general::Ship ship : rules.places(rules.ships()[ships.size()])) {
    const general::CellSet zone = rules.zone(ship.cells());
    const auto clashes = [&](general::Ship other) {
      const bool same_fleet = other.length() == ship.length() && other > ship;
      return zone.meets(other.cells()) || (same_fleet && rules.tell() != Tell::ship);
    };
    if (std::ranges::any_of(ships, clashes)) continue;
    ships.push_back(ship);
    list_fleets(rules, ships, fleets);
    ships.pop_back();
  }
}

std::vector<general::Fleet> all_fleets(const RuleSet& rules) {
  std::vector<general::Ship> ships;
  std::vector<general::Fleet> fleets;
  list_fleets(rules, ships, fleets);
  return fleets;
}

general::PerCell<std::uint64_t> afloat_counts(const std::vector<general::Fleet>& fleets,
                                              const general::CellSet& fired) {
  general::PerCell<std::uint64_t> counts;
  for (const general::Fleet& fleet : fleets) {
    for (const general::Ship ship : fleet.ships()) {
      if (fired.contains(ship.cells())) continue;
      for (int i = 0; i < ship.length(); ++i) ++counts[ship[i]];
    }
  }
  return counts;
}

/// Fires at random, and after each shot compares with the fleets that would have answered the same.
void check_games(const std::string& text, int games) {
  SCOPED_TRACE(text);
  const RuleSet rules = rule_set(text);
  const std::vector<general::Fleet> all = all_fleets(rules);
  general::Solver solver;
  Random random(stable_hash(text));
  for (int game = 0; game < games; ++game) {
    std::vector<general::Fleet> fitting = all;
    const general::Fleet fleet = random.pick(all);
    general::Position known(rules);
    while (!known.all_sunk() && !fitting.empty()) {
      // Mostly hits, which raise the doubt, and now and then a lie.
      const bool aims = random.below(3) > 0 && fleet.cells().meets(known.unfired());
      const general::Cell shot =
          random.pick(aims ? fleet.cells() & known.unfired() : known.unfired());
      const general::Fleet answerer = random.below(30) == 0 ? random.pick(all) : fleet;
      const general::Response response = answerer.answer(shot, known.fired());
      std::erase_if(fitting, [&](const general::Fleet& other) {
        return other.answer(shot, known.fired()) != response;
      });
      known.record(shot, response);
      const general::Counts counts = solver.counts(known).value();
      ASSERT_EQ(counts.fleets, fitting.size()) << known.marks();
      ASSERT_EQ(counts.cells, afloat_counts(fitting, known.fired())) << known.marks();
    }
  }
}

class EveryTouchAndTell : public testing::TestWithParam<std::tuple<int, int>> {};

TEST_P(EveryTouchAndTell, CountsAsBruteForceDoes) {
  const auto [touch, tell] = GetParam();
  const std::string rules = ",touch=" + std::string(kTouchNames.spellings[touch]) +
                            ",tell=" + std::string(kTellNames.spellings[tell]);
  check_games("size=4x4,ships=3-2" + rules, 20);
  check_games("size=5x4,ships=2-3-2" + rules, 4);
  check_games("size=4x4,ships=1-2-1" + rules, 4);
}

INSTANTIATE_TEST_SUITE_P(GeneralSolver, EveryTouchAndTell,
                         testing::Combine(testing::Range(0, 3), testing::Range(0, 4)));

TEST(GeneralSolver, CountsCrowdedBoardsAsBruteForceDoes) {
  check_games("size=4x4,ships=4-3-3-2,touch=any,tell=sunk", 10);
  check_games("size=4x4,ships=4-3-3-2-2,touch=any,tell=length", 10);
  check_games("size=4x4,ships=4-3-3-2-2-1,touch=any,tell=sunk", 6);
  check_games("size=4x4,ships=4-3-3-2-2-2,touch=any,tell=ship", 3);
}

TEST(GeneralSolver, AGridsSunkCellsMayBeAnyShipsThatFillThem) {
  const RuleSet rules = rule_set("size=4x4,ships=4-2-2-1,touch=any");
  const std::vector<general::Fleet> all = all_fleets(rules);
  for (const char* marks :
       {"####............", "##..##..x.......", "##.o......#....x", "###..#.........."}) {
    const general::Position grid = general::Position::from_marks(rules, marks).value();
    std::vector<general::Fleet> fitting = all;
    std::erase_if(fitting, [&](const general::Fleet& fleet) {
      general::CellSet sunk;
      for (const general::Ship ship : fleet.ships()) {
        if (grid.fired().contains(ship.cells())) sunk |= ship.cells();
      }
      return (fleet.cells() & grid.fired()) != grid.struck() || sunk != grid.sunk();
    });
    const general::Counts counts = general::Solver().counts(grid).value();
    EXPECT_EQ(counts.fleets, fitting.size()) << marks;
    EXPECT_EQ(counts.cells, afloat_counts(fitting, grid.fired())) << marks;
  }
}

// An independent program that keeps every state in a map gave these.
TEST(GeneralSolver, CountsEachPreset) {
  general::Solver solver;
  for (const auto& [rules, fleets] :
       std::vector<std::pair<const char*, std::uint64_t>>{{"hasbro", 15'046'987'768},
                                                          {"hasbro,tell=ship", 30'093'975'536},
                                                          {"8x8", 382'820'608},
                                                          {"9x9", 213'723'152},
                                                          {"hasbro,size=7x9", 497'240'780}}) {
    EXPECT_EQ(solver.counts(general::Position(rule_set(rules))).value().fleets, fleets) << rules;
  }
}

TEST(GeneralSolver, NamedHitsNarrowTheClassicFleet) {
  const RuleSet rules = rule_set("tell=ship");
  const auto fleets_after = [&](const std::string& last) {
    const general::Position known =
        after(rules, {"A 0 Hit a", "B 0 Hit a", "C 0 Hit a", "D 0 Kill a", "A 2 Hit b", "B 2 Hit b",
                      "C 2 Kill b", "A 4 Hit d", "B 4 Kill d", "G 6 " + last});
    return general::Solver().counts(known).value().fleets;
  };
  EXPECT_EQ(fleets_after("Hit e"), fleets_after("Hit f"));
  EXPECT_NE(fleets_after("Hit c"), fleets_after("Hit e"));
  EXPECT_EQ(fleets_after("Hit c") + (2 * fleets_after("Hit e")), fleets_after("Hit"));
  EXPECT_EQ(fleets_after("Hit d"), 0U);
}

TEST(GeneralSolver, StaysExactToTheLimitOf64Bits) {
  const auto count = [](int singles) {
    std::string text = "size=16x16,touch=any,ships=1";
    for (int i = 1; i < singles; ++i) text += "-1";
    return general::Solver().counts(general::Position(rule_set(text)));
  };
  EXPECT_EQ(count(11).value().fleets, 6'235'568'072'914'502'400U);  // 256 choose 11.
  EXPECT_FALSE(count(12));
}

TEST(GeneralSolver, BothMethodsAgreeThroughAGameWithFiveShips) {
  const RuleSet rules = rule_set("hasbro,size=6x7,tell=sunk");
  Random random(1);
  const general::Fleet fleet = general::uniform_fleet(rules, random);
  for (general::Position known(rules); known.ships_afloat() > 1;) {
    const general::Cell shot = random.pick(known.unfired());
    known.record(shot, fleet.answer(shot, known.fired()));
    if (known.fired().size() % 3 != 0) continue;
    const general::Puzzle puzzle = general::Puzzle::of(known).value();
    const auto graph = general::FleetGraph::build(puzzle, general::kWorkToAnalyse);
    ASSERT_EQ(count_by_lines(puzzle).places, graph.value().count<double>().places) << known.marks();
  }
}

TEST(GeneralSolver, AnEstimateIsWithinItsMarginNineteenTimesInTwenty) {
  Random random(1);
  int figures = 0;
  int outside = 0;
  for (const char* text :
       {"size=7x7,ships=4-3-2-2-1", "size=6x6,ships=4-3-3-2,touch=any,tell=sunk"}) {
    const RuleSet rules = rule_set(text);
    const general::Fleet fleet = general::uniform_fleet(rules, random);
    for (general::Position known(rules); known.fired().size() < 20;) {
      const general::Cell shot = random.pick(known.unfired());
      known.record(shot, fleet.answer(shot, known.fired()));
      const general::Puzzle puzzle = general::Puzzle::of(known).value();
      const auto truth =
          general::FleetGraph::build(puzzle, general::kWorkToAnalyse)->count<double>();
      const auto [tally, margin, fleets_margin] = estimate_by_sampling(puzzle, 1'000'000);
      ASSERT_LT(margin, 0.1);
      general::PerCell<double> errors;
      for (int place = 0; place < puzzle.afloat_places; ++place) {
        const double error =
            (tally.places[place] / tally.fleets) - (truth.places[place] / truth.fleets);
        for (const general::Cell cell : puzzle.places[place].cells()) errors[cell] += error;
      }
      for (const general::Cell cell : known.open())
        outside += std::abs(errors[cell]) > margin ? 1 : 0;
      figures += known.open().size();
      EXPECT_NEAR(tally.fleets / truth.fleets, 1, (2 * fleets_margin) + 1e-9);
    }
  }
  EXPECT_LT(outside, figures / 20);
}

TEST(Packing, FindsAFleetJustWhereTheSolverCountsOne) {
  Random random(1);
  general::Solver solver;
  for (int attempt = 0; attempt < 90; ++attempt) {
    std::string text = "size=5x" + std::to_string(4 + random.below(2)) +
                       ",touch=" + std::string(kTouchNames.spellings[attempt % 3]) + ",ships=2";
    for (bool fits = true; fits;) {
      text += '-' + std::to_string(1 + random.below(5));
      fits = static_cast<bool>(playable_rules(text));
      ASSERT_EQ(fits, solver.counts(general::Position(rule_set(text))).value().fleets > 0) << text;
    }
  }
}

}  // namespace
}  // namespace seabattle::test
