#include "rules/general/fleet_draft.h"

#include <gtest/gtest.h>

#include "base/random.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(FleetDraft, TheShipStopsAtTheEdgeAndTurnsInside) {
  general::FleetDraft draft;
  draft.move_by(-1, 20);
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("A 9"), 4, Direction::across));
  draft.turn();
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("A 6"), 4, Direction::down));
}

TEST(FleetDraft, AShipThatTouchesAnotherStaysInHand) {
  general::FleetDraft draft;
  ASSERT_TRUE(draft.set_down());
  draft.move_to(cell("E 1"));
  EXPECT_FALSE(draft.set_down());
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("E 1"), 3, Direction::across));
  draft.move_by(1, 0);
  EXPECT_TRUE(draft.set_down());
}

TEST(FleetDraft, AShipPickedUpMovesAndTurnsRoundItsGrip) {
  general::FleetDraft draft;
  draft.replace(general::Fleet(sample_fleet()).ships());
  EXPECT_FALSE(draft.pick_up(cell("F 2")));
  ASSERT_TRUE(draft.pick_up(cell("I 0")));
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("G 0"), 4, Direction::across));
  draft.move_to(cell("F 5"));
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("D 5"), 4, Direction::across));
  draft.turn();
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("F 3"), 4, Direction::down));
  draft.undo();
  EXPECT_EQ(draft.fleet(), sample_fleet());
}

TEST(FleetDraft, UndoBringsBackWhatARandomFleetReplaced) {
  general::FleetDraft draft;
  ASSERT_TRUE(draft.set_down());
  const general::FleetDraft before = draft;
  draft.replace(general::Fleet(sample_fleet()).ships());
  draft.undo();
  EXPECT_EQ(draft.placed(), before.placed());
  EXPECT_EQ(draft.in_hand(), before.in_hand());
  draft.undo();
  EXPECT_FALSE(draft.can_undo());
}

TEST(FleetDraft, UndoReversesAWholeDragAndThenRandom) {
  general::FleetDraft draft;
  draft.replace(general::Fleet(other_fleet()).ships());
  draft.replace(general::Fleet(sample_fleet()).ships());
  ASSERT_TRUE(draft.pick_up(cell("G 5")));
  draft.move_to(cell("F 5"));
  draft.move_to(cell("E 5"));
  ASSERT_TRUE(draft.set_down());
  ASSERT_TRUE(draft.fleet().value().cells().contains(cell("E 5")));
  draft.undo();
  EXPECT_EQ(draft.fleet(), sample_fleet());
  draft.undo();
  EXPECT_EQ(draft.fleet(), other_fleet());
}

TEST(FleetDraft, UndoReversesATurnAndADragOfTheShipInHandOneAtATime) {
  general::FleetDraft draft;
  draft.grab(cell("B 0"));
  draft.move_to(cell("E 4"));
  draft.let_go();
  draft.turn();
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("E 3"), 4, Direction::down));
  draft.undo();
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("D 4"), 4, Direction::across));
  draft.undo();
  EXPECT_EQ(draft.in_hand(), general::FleetDraft().in_hand());
  EXPECT_FALSE(draft.can_undo());
}

TEST(FleetDraft, UndoAfterARefusedDropPutsThatShipBack) {
  general::FleetDraft draft;
  draft.replace(general::Fleet(sample_fleet()).ships());
  ASSERT_TRUE(draft.pick_up(cell("G 5")));
  draft.move_to(cell("G 1"));
  ASSERT_FALSE(draft.set_down());
  draft.let_go();
  draft.undo();
  EXPECT_EQ(draft.fleet(), sample_fleet());
}

TEST(FleetDraft, AShipPutBackWhereItStoodIsNothingToUndo) {
  general::FleetDraft draft;
  draft.replace(general::Fleet(sample_fleet()).ships());
  ASSERT_TRUE(draft.pick_up(cell("G 5")));
  ASSERT_TRUE(draft.set_down());
  draft.undo();
  EXPECT_TRUE(draft.placed().empty());
}

TEST(FleetDraft, TheNextShipMovesClearOfTheLast) {
  general::FleetDraft draft;
  ASSERT_TRUE(draft.set_down());
  draft.move_clear();
  EXPECT_EQ(draft.in_hand(), general::Ship(cell("A 2"), 3, Direction::across));
}

void act_at_random(general::FleetDraft& draft, Random& random) {
  const int action = random.below(100);
  if (action < 30) draft.move_to(random.pick(draft.rules().cells()));
  if (action % 7 == 0) draft.move_by(random.below(3) - 1, random.below(3) - 1);
  if (action % 5 == 0) draft.turn();
  if (action % 11 == 0) draft.grab(random.pick(draft.rules().cells()));
  if (action % 13 == 0) draft.let_go();
  if (action % 17 == 0) draft.move_clear();
  if (action >= 30 && action < 80) draft.set_down();
  if (action >= 80 && action < 88) draft.pick_up(random.pick(draft.rules().cells()));
  if (action >= 88 && action < 99) draft.undo();
  if (action == 99 && draft.rules().is_classic())
    draft.replace(general::Fleet(sample_fleet()).ships());
}

TEST(FleetDraft, AnyOrderOfActionsLeavesALegalDraft) {
  Random random(7);
  general::FleetDraft draft;
  int fleets = 0;
  for (int i = 0; i < 20'000; ++i) {
    act_at_random(draft, random);
    general::CellSet placed;
    for (const general::Ship ship : draft.placed()) placed |= ship.cells();
    ASSERT_EQ(find_ships(draft.rules(), placed)->size(), draft.placed().size());
    ASSERT_EQ(draft.in_hand().has_value(), std::ssize(draft.placed()) < draft.rules().ship_count());
    fleets += draft.fleet() ? 1 : 0;
  }
  EXPECT_GT(fleets, 100);
}

TEST(FleetDraft, StaysOnANarrowBoardAndLegalUnderAnyTouch) {
  for (const char* text :
       {"size=4x16,ships=8-5-2,touch=any", "size=16x4,ships=8-1,touch=corners"}) {
    Random random(7);
    general::FleetDraft draft(rule_set(text));
    int fleets = 0;
    for (int i = 0; i < 2'000; ++i) {
      act_at_random(draft, random);
      ASSERT_TRUE(!draft.in_hand() || draft.rules().has(draft.in_hand()->tail())) << text;
      fleets += draft.fleet() ? 1 : 0;
    }
    EXPECT_GT(fleets, 10) << text;
  }
}

}  // namespace
}  // namespace seabattle::test
