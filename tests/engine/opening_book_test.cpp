#include "engine/opening_book.h"

#include <gtest/gtest.h>

#include "engine/simple_shooters.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(OpeningBook, EachEntryIsWhatTheSolverGives) {
#ifdef NDEBUG
  constexpr int kStride = 1;
#else
  constexpr int kStride = 250;  // All would take many minutes without optimisation.
#endif
  Solver solver;
  int entries = 0;
  for (const auto& after_as_many_shots : OpeningBook::built_in().entries()) {
    for (const auto& [known, likeliest] : after_as_many_shots) {
      if (++entries % kStride != 0) continue;
      solver.load(known);
      ASSERT_EQ(likeliest, best_cells(known, solver.odds().cells)) << known.marks();
    }
  }
  EXPECT_EQ(entries, 1000);
}

TEST(OpeningBook, FindsAPositionInEachTurnAndNoOther) {
  const OpeningBook book("C0oJ7A2.#E4.H0.");
  EXPECT_EQ(book.likeliest_cells({}), (CellSet{cell("C 0"), cell("H 0")}));
  for (const Symmetry turn : kSymmetries) {
    EXPECT_EQ(book.likeliest_cells(turned(position("..o"), turn)),
              turn(CellSet{cell("J 7"), cell("A 2")}));
    EXPECT_EQ(book.likeliest_cells(turned(position("..#"), turn)), turn(CellSet{cell("E 4")}));
  }
  for (const char* const marks : {"..x", ".o", "..oo"}) {
    EXPECT_FALSE(book.likeliest_cells(position(marks))) << marks;
  }
}

TEST(OpeningBook, SparesTheSolverTheFirstShots) {
  Solver solver;
  Random random(1);
  Position known;
  for (int shot = 0; shot < 6; ++shot) {
    known.record(likeliest_shot(known, solver, random), Answer::miss);
  }
  EXPECT_EQ(solver.work(), 0U);
}

}  // namespace
}  // namespace seabattle::test
