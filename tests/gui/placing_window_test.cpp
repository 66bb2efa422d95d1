#include <gmock/gmock.h>

#include "gui/person.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class Placing : public ::testing::Test {
 protected:
  void SetUp() override { person.press(Qt::Key_Return); }

  void lay_sample_fleet() {
    person.window.model().session()->edit(
        [](general::FleetDraft& draft) { draft.replace(general::Fleet(sample_fleet()).ships()); });
  }

  bool has_ship(const char* origin, int length, Direction direction) {
    return std::ranges::count(person.own().ships, general::Ship(cell(origin), length, direction)) ==
           1;
  }

  Person person{"Ann"};
};

TEST_F(Placing, TheShipInHandIsYellowAndFollowsTheKeys) {
  const QColor yellow = gui::Theme::light().marker;
  EXPECT_EQ(person.colour_in(cell("D 0")), yellow);
  person.press(Qt::Key_Right, 2);
  person.press(Qt::Key_Down);
  person.press(Qt::Key_Space);
  EXPECT_EQ(person.own().in_hand, general::Ship(cell("C 1"), 4, Direction::down));
  EXPECT_EQ(person.colour_in(cell("C 4")), yellow);
  EXPECT_NE(person.colour_in(cell("D 0")), yellow);

  // The next ship starts on top of this one, where it shows but cannot be set down.
  person.press(Qt::Key_Return, 2);
  EXPECT_EQ(person.own().ships.size(), 1U);
  EXPECT_THAT(person.reads("remark"), HasSubstr("may not touch"));
  EXPECT_EQ(person.colour_in(cell("C 1")), yellow);
  EXPECT_NE(person.colour_in(cell("C 4")), yellow);
  person.take_picture("does-not-fit");
  person.press(Qt::Key_Backspace);
  EXPECT_TRUE(person.own().ships.empty());
}

TEST_F(Placing, TheShipInHandStaysInSightAtTheEdge) {
  person.press(Qt::Key_Down, 15);
  person.press(Qt::Key_Right, 15);
  person.press(Qt::Key_Space);
  EXPECT_EQ(person.own().in_hand, general::Ship(cell("G 6"), 4, Direction::down));
  QTest::mouseMove(person.window.windowHandle(), person.spot("own_field", cell("J 9")));
  QTest::mouseMove(person.window.windowHandle(), person.spot("enemy_field", cell("C 5")));
  EXPECT_EQ(person.own().in_hand, general::Ship(cell("J 6"), 4, Direction::down));
}

TEST_F(Placing, RandomReplacesTheShipInHandAndWaitsForEnter) {
  person.press(Qt::Key_Return);
  person.press(Qt::Key_R);
  const std::vector<general::Ship> fleet = person.own().ships;
  EXPECT_TRUE(general::Fleet::from_ships({}, fleet));
  person.press(Qt::Key_Down, 3);
  EXPECT_FALSE(person.own().in_hand);
  person.push("engine");
  EXPECT_NE(person.own().ships, fleet);
  person.take_picture("placed");
  person.push("undo");
  EXPECT_EQ(person.own().ships, fleet);
  person.press(Qt::Key_Return);
  EXPECT_TRUE(person.sees("headline", "Your turn"));
}

TEST_F(Placing, ShipsAreDraggedTurnedAndPickedUpByMouse) {
  lay_sample_fleet();
  person.drag(cell("J 3"), cell("I 5"));
  EXPECT_TRUE(has_ship("I 4", 2, Direction::down));
  person.click("own_field", cell("I 4"), Qt::RightButton);
  EXPECT_TRUE(has_ship("I 4", 2, Direction::across));

  person.drag(cell("I 4"), cell("H 1"));
  EXPECT_EQ(person.own().in_hand, general::Ship(cell("H 1"), 2, Direction::across));
  EXPECT_FALSE(person.own().hand_fits);
  person.click("own_field", cell("G 3"));
  EXPECT_TRUE(has_ship("G 3", 2, Direction::across));

  person.click("own_field", cell("A 9"));
  EXPECT_EQ(person.own().in_hand, general::Ship(cell("A 9"), 1, Direction::across));
  person.take_picture("placing");
  person.click("own_field", cell("B 8"));
  EXPECT_TRUE(has_ship("B 8", 1, Direction::across));
  EXPECT_EQ(person.reads("headline"), "Place your ships");
}

TEST_F(Placing, AShipIsPickedUpByKeysAndOverWaterNothingIs) {
  lay_sample_fleet();
  person.aim_by_keys(cell("E 4"));
  person.press(Qt::Key_Space);
  EXPECT_FALSE(person.own().in_hand);
  person.aim_by_keys(cell("G 5"));
  person.press(Qt::Key_Space);
  person.press(Qt::Key_Up);
  person.press(Qt::Key_Return);
  EXPECT_TRUE(has_ship("G 4", 1, Direction::across));
  EXPECT_EQ(person.reads("headline"), "Place your ships");
}

TEST_F(Placing, UndoTakesBackADragATurnARefusedDropAndRandom) {
  lay_sample_fleet();
  const std::vector<general::Ship> fleet = person.own().ships;
  const std::vector<std::function<void()>> changes{
      [this] { person.drag(cell("J 3"), cell("I 5")); },
      [this] { person.click("own_field", cell("B 4"), Qt::RightButton); },
      [this] { person.drag(cell("J 3"), cell("H 1")); }, [this] { person.push("random"); }};
  for (const auto& change : changes) {
    change();
    ASSERT_NE(person.own().ships, fleet);
    person.push("undo");
    EXPECT_EQ(person.own().ships, fleet);
    EXPECT_FALSE(person.own().in_hand);
  }
}

TEST_F(Placing, EnterOnTheTenthShipBeginsTheBattle) {
  person.window.model().session()->edit([](general::FleetDraft& draft) {
    draft.replace(general::Fleet(sample_fleet()).ships().first(9));
  });
  person.aim_by_keys(cell("E 4"));
  person.press(Qt::Key_Return);
  EXPECT_TRUE(has_ship("E 4", 1, Direction::across));
  EXPECT_TRUE(person.sees("headline", "Your turn"));
}

TEST_F(Placing, ADoubleClickSetsOneShipDown) {
  QTest::mouseDClick(person.window.windowHandle(), Qt::LeftButton, {},
                     person.spot("own_field", cell("C 3")));
  EXPECT_THAT(person.own().ships,
              ::testing::ElementsAre(general::Ship(cell("C 3"), 4, Direction::across)));
}

TEST_F(Placing, TheSecondClickOnPlayPressesNothingOnTheNextPage) {
  person.press(Qt::Key_Return);
  person.push("leave");
  auto& random = person.find<QWidget>("random");
  const QPoint over_both = random.mapTo(&person.window, random.rect().center());
  ASSERT_EQ(person.window.childAt(over_both), &person.find<QWidget>("computer"));
  QTest::mouseDClick(person.window.windowHandle(), Qt::LeftButton, {}, over_both);
  EXPECT_EQ(person.reads("remark"), "Ship 1 of 10.");
}

TEST_F(Placing, LettersWorkInAnyLayout) {
  const auto type = [this](int key, quint32 scan_code, Qt::KeyboardModifiers modifiers = {}) {
    QKeyEvent event(QEvent::KeyPress, key, modifiers, scan_code, 0, 0);
    QApplication::sendEvent(person.window.focusWidget(), &event);
  };
  type(u'К', 0);
  EXPECT_EQ(person.own().ships.size(), 10U);
  type(u'Я', 0, Qt::ControlModifier);
  EXPECT_TRUE(person.own().ships.empty());
  type(u'Ρ', 27);  // Greek.
  EXPECT_EQ(person.own().ships.size(), 10U);
}

}  // namespace
}  // namespace seabattle::test
