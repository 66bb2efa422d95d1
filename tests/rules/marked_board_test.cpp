#include "rules/general/marked_board.h"

#include <gtest/gtest.h>

#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(MarkedBoard, AKillSinksTheHitsThatItJoinsInAnyOrder) {
  general::MarkedBoard board(position("x.x.x"));
  board.mark(cell("B 0"), Answer::kill);
  EXPECT_EQ(board.position(), position("###.x"));

  general::MarkedBoard one_by_one;
  for (const char* name : {"A 0", "C 0", "B 0"}) one_by_one.mark(cell(name), Answer::kill);
  EXPECT_EQ(one_by_one.position(), position("###"));
  EXPECT_EQ(one_by_one.position().afloat()[1], 4);
}

TEST(MarkedBoard, ChangingACellOfASunkShipLeavesItsRestAsHits) {
  general::MarkedBoard board(position("###.#"));
  board.mark(cell("C 0"), Answer::miss);
  EXPECT_EQ(board.position(), position("xxo.#"));
  board.mark(cell("A 0"), std::nullopt);
  EXPECT_EQ(board.position(), position(".xo.#"));
}

TEST(MarkedBoard, UndoTakesBackEachChangeButNotTheStart) {
  general::MarkedBoard board(position("x"));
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

using Marks = std::vector<general::MarkedBoard::Mark>;

general::MarkedBoard::Mark mark(std::string_view name, std::string_view response) {
  return {cell(name), general::parse_response(response).value()};
}

general::MarkedBoard marked(const RuleSet& rules, const Marks& marks) {
  general::MarkedBoard board{general::Position(rules)};
  for (const auto& [shot, response] : marks) board.mark(shot, response);
  return board;
}

TEST(MarkedBoard, WhereShipsTouchTheMarksKeepTheirOrder) {
  const RuleSet rules = rule_set("hasbro");
  const Marks marks{mark("A 0", "Hit"), mark("B 0", "Kill 2"), mark("C 0", "Hit")};
  const general::MarkedBoard board = marked(rules, marks);
  EXPECT_EQ(board.list(), marks);
  EXPECT_EQ(board.grid(), general::Position(rules));
  EXPECT_EQ(board.position(), after(rules, {"A 0 Hit", "B 0 Kill 2", "C 0 Hit"}));
  EXPECT_EQ(board.position().sunk(), general::CellSet(cells({"A 0", "B 0"})));
  EXPECT_EQ(board.mark_at(cell("A 0")), general::Response(Answer::hit));
  EXPECT_EQ(board.mark_at(cell("B 0")), marks[1].response);
  EXPECT_EQ(board.mark_at(cell("D 0")), std::nullopt);
}

TEST(MarkedBoard, AChangedMarkKeepsItsPlaceButANewKillGoesLast) {
  general::MarkedBoard board =
      marked(rule_set("hasbro"), {mark("A 0", "Miss"), mark("B 0", "Hit"), mark("C 0", "Hit")});
  board.mark(cell("A 0"), Answer::hit);
  board.mark(cell("B 0"), mark("B 0", "Kill 2").response);
  board.mark(cell("J 9"), Answer::miss);
  board.mark(cell("B 0"), mark("B 0", "Kill 3").response);
  EXPECT_EQ(board.list(), (Marks{mark("A 0", "Hit"), mark("C 0", "Hit"), mark("B 0", "Kill 3"),
                                 mark("J 9", "Miss")}));
  EXPECT_EQ(board.position().sunk().size(), 3);

  board.mark(cell("C 0"), std::nullopt);
  EXPECT_EQ(board.position().false_answer(), general::Cell(cell("B 0")));
  board.undo();
  EXPECT_EQ(board.position().sunk().size(), 3);
}

TEST(MarkedBoard, AListGoesOnFromAGrid) {
  const RuleSet rules = rule_set("hasbro");
  const general::Position grid(rules, {}, cells({"A 0"}), {});
  general::MarkedBoard board(grid);
  board.mark(cell("B 0"), mark("B 0", "Kill 2").response);
  EXPECT_EQ(board.position().afloat()[2], 0);
  board.mark(cell("A 0"), Answer::miss);
  EXPECT_TRUE(board.position().contradiction());
  board.undo();
  board.undo();
  EXPECT_EQ(board.position(), grid);
}

TEST(MarkedBoard, PuttingRightAMarkOfTheGridPutsItBeforeTheList) {
  const RuleSet rules = rule_set("hasbro");
  general::MarkedBoard board(general::Position(rules, cells({"A 0"}), {}, {}));
  board.mark(cell("B 0"), mark("B 0", "Kill 2").response);
  board.mark(cell("A 0"), Answer::hit);
  EXPECT_EQ(board.position().sunk(), general::CellSet(cells({"A 0", "B 0"})));
}

TEST(MarkedBoard, WhereAGridSaysEverythingAListBecomesOne) {
  const general::MarkedBoard board({}, {mark("A 0", "Hit"), mark("B 0", "Kill 2")});
  EXPECT_EQ(board.list(), Marks());
  EXPECT_EQ(board.grid(), position("##"));
}

TEST(MarkedBoard, AKillOfTheWrongLengthStaysFalseUntilItsHitsAreMarked) {
  general::MarkedBoard board =
      marked(rule_set("tell=length"), {mark("A 0", "Hit"), mark("B 0", "Kill 3")});
  EXPECT_TRUE(board.position().contradiction());
  board.mark(cell("C 0"), Answer::hit);
  EXPECT_FALSE(board.position().contradiction());
  EXPECT_EQ(board.position().sunk().size(), 3);
  EXPECT_EQ(board.list(), Marks());
}

}  // namespace
}  // namespace seabattle::test
