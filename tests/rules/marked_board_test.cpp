#include "rules/general/marked_board.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(MarkedBoard, AKillSinksTheHitsThatItJoinsInAnyOrder) {
  MarkedBoard board(position("x.x.x"));
  board.mark(cell("B 0"), Answer::kill);
  EXPECT_EQ(board.position(), position("###.x"));

  MarkedBoard one_by_one;
  for (const char* name : {"A 0", "C 0", "B 0"}) one_by_one.mark(cell(name), Answer::kill);
  EXPECT_EQ(one_by_one.position(), position("###"));
  EXPECT_EQ(one_by_one.position().afloat()[1], 4);
}

TEST(MarkedBoard, ChangingACellOfASunkShipLeavesItsRestAsHits) {
  MarkedBoard board(position("###.#"));
  board.mark(cell("C 0"), Answer::miss);
  EXPECT_EQ(board.position(), position("xxo.#"));
  board.mark(cell("A 0"), std::nullopt);
  EXPECT_EQ(board.position(), position(".xo.#"));
}

TEST(MarkedBoard, UndoTakesBackEachChangeButNotTheStart) {
  MarkedBoard board(position("x"));
  board.mark(cell("B 0"), Answer::kill);
  board.mark(cell("B 0"), Answer::kill);
  board.replace({});
  board.undo();
  EXPECT_EQ(board.position(), position("##"));
  board.undo();
  EXPECT_FALSE(board.can_undo());
  board.undo();
  EXPECT_EQ(board.position(), position("x"));
}

}  // namespace
}  // namespace seabattle::test
