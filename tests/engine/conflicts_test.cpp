#include "engine/general/conflicts.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "engine/placement.h"
#include "rules/general/classic.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

bool some_fleet_fits(const general::Position& position, general::Solver& solver) {
  return solver.counts(position).value().fleets > 0;
}

TEST(Conflicts, AHitThatIsWalledInComesWithItsWallsAndNothingElse) {
  general::Solver solver;
  const Position marks(cells({"B 0", "A 1", "B 1", "E 5"}), cells({"A 0", "H 7"}), cells({"J 0"}));
  EXPECT_EQ(conflicting_marks(marks, solver), Position(cells({"B 0", "A 1"}), cells({"A 0"}), {}));
  EXPECT_EQ(general::sunk_but_marked_hit(marks), cell("A 0"));
}

TEST(Conflicts, ASunkShipIsOneMark) {
  general::Solver solver;
  const Position two_longest = position(
      "####.####."
      "........o."
      "##........");
  EXPECT_EQ(conflicting_marks(two_longest, solver), position("####.####."));
  EXPECT_EQ(general::sunk_but_marked_hit(two_longest), std::nullopt);
}

TEST(Conflicts, WhereShipsTouchOnlyMissesAreRubbedOut) {
  general::Solver solver;
  const general::Position marks =
      after(rule_set("hasbro"), {"E 5 Miss", "A 0 Hit", "B 0 Miss", "H 7 Hit", "A 1 Miss"});
  EXPECT_EQ(conflicting_marks(marks, solver).fired(), cells({"A 0", "B 0", "A 1", "H 7"}));
}

TEST(Conflicts, FindsOneThatOnlyTheSolverSees) {
  // Each of the two runs can only be the longest ship.
  const Position marks = position(
      "xxx......."
      ".........."
      "xxx......."
      ".........o"
      "#");
  general::Solver solver;
  ASSERT_FALSE(marks.contradiction());
  EXPECT_EQ(general::why_no_fleet_fits(marks).text,
            "the ships still afloat cannot all be placed at once");
  EXPECT_EQ(conflicting_marks(marks, solver).fired(), marks.hits());
}

TEST(Conflicts, AfterOneSlipTheyHoldItAndNoMarkThatCouldGo) {
  Random random(5);
  general::Solver solver;
  for (int found = 0; found < 4;) {
    const Fleet fleet = uniform_fleet(random);
    Position marks;
    const Cell slip = random.pick(fleet.cells());
    marks.record(slip, Answer::miss);
    while (marks.open().size() > 5) {
      const Cell shot = random.pick(marks.open());
      marks.record(shot, fleet.answer(shot, marks.fired() - CellSet{slip}));
    }
    if (some_fleet_fits(marks, solver)) continue;
    ++found;

    const Position conflict = to_classic(conflicting_marks(marks, solver));
    EXPECT_TRUE(conflict.misses().contains(slip)) << marks.marks();
    EXPECT_FALSE(some_fleet_fits(conflict, solver)) << marks.marks();
    for (const Cell each : conflict.fired()) {
      const CellSet gone = conflict.sunk().group_at(each) | CellSet{each};
      const Position fewer(conflict.misses() - gone, conflict.hits() - gone,
                           conflict.sunk() - gone);
      EXPECT_TRUE(some_fleet_fits(fewer, solver)) << marks.marks() << ' ' << each;
    }
  }
}

}  // namespace
}  // namespace seabattle::test
