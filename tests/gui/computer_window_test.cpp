#include <gmock/gmock.h>

#include <QAccessible>
#include <QTreeView>
#include <bitset>

#include "gui/paper/ink.h"
#include "gui/person.h"
#include "support/commands.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class Battle : public ::testing::Test {
 protected:
  void SetUp() override {
    person.take_picture("start");
    person.push("hard");
    person.push("computer");
    person.place_by_keys(sample_fleet());
    ASSERT_TRUE(person.sees("headline", "Your turn"));
  }

  /// Spread over the field, by keys alone.
  void shoot(int count) {
    for (int i = 0; i < count && !person.shows("rematch"); ++i) {
      const general::CellSet open = person.enemy().shots.open();
      const general::CellSet beside = open & person.enemy().shots.hits().with_sides();
      person.aim_by_keys(beside.empty() ? open[(37 * i) % open.size()] : beside.first());
      person.press(Qt::Key_Return);
      ASSERT_TRUE(soon([&] { return person.enemy().takes_input || person.shows("rematch"); }));
    }
  }

  Person person{"Ann"};
};

TEST_F(Battle, AWholeGameByKeysThenItsReviewAndTheHistory) {
  EXPECT_EQ(person.reads("enemy_title"), "Computer (hard)");
  shoot(12);
  person.take_picture("battle");
  person.press(Qt::Key_H);
  ASSERT_TRUE(soon([&] { return person.enemy().heat.has_value(); }));
  person.take_picture("hint");
  shoot(Cell::kCount);
  EXPECT_THAT(person.reads("remark"), HasSubstr("The audit found every answer true"));
  EXPECT_TRUE(general::Fleet::from_ships({}, person.enemy().ships));
  EXPECT_FALSE(person.enemy().heat);
  person.take_picture("finished");

  while (person.window.focusWidget()->objectName() != u"review") person.press(Qt::Key_Tab);
  person.press(Qt::Key_Return);
  ASSERT_TRUE(person.sees("right_appraisal", "Fleet"));
  EXPECT_THAT(person.reads("right_appraisal"), HasSubstr("0 wasted\nSkill: 100%"));
  EXPECT_THAT(person.reads("shot"), HasSubstr("Shot 1 of"));
  person.press(Qt::Key_Right, 40);
  EXPECT_THAT(person.reads("shot"), HasSubstr("Shot 41 of"));
  person.take_picture("review");
  person.window.resize(person.window.minimumSize());
  person.take_picture("review-small");
  person.press(Qt::Key_Escape);
  person.push("leave");

  person.push("history");
  ASSERT_TRUE(person.sees("list_remark", "1 game"));
  EXPECT_EQ(
      person.find<QTreeView>("opponent_stats").model()->index(0, 0).data().toString().toStdString(),
      "Computer (hard)");
  person.take_picture("history-small");
  person.press(Qt::Key_Return);
  EXPECT_THAT(person.reads("shot"), HasSubstr("Shot 1 of"));
  person.press(Qt::Key_Escape, 2);
  EXPECT_TRUE(person.shows("computer"));
}

TEST_F(Battle, TheCursorStopsAtTheEdgesAndNotesArePencilledAndRubbedOut) {
  person.press(Qt::Key_Right, 15);
  person.press(Qt::Key_Up, 3);
  person.press(Qt::Key_Space);
  person.click("enemy_field", cell("C 3"), Qt::RightButton);
  EXPECT_EQ(person.enemy().notes, cells({"J 0", "C 3"}));
  person.take_picture("notes");
  person.press(Qt::Key_Space);
  EXPECT_EQ(person.enemy().notes, cells({"J 0"}));
  EXPECT_TRUE(person.enemy().shots.fired().empty());
}

TEST_F(Battle, AnAnimationNeverHoldsUpTheNextShotAndThenEnds) {
  auto& field = person.find<gui::FieldView>("enemy_field");
  for (int shots = 1; shots <= 3; ++shots) {
    person.click("enemy_field", person.enemy().shots.open().first());
    EXPECT_EQ(person.enemy().shots.fired().size(), shots);
    EXPECT_TRUE(field.is_animating());
    ASSERT_TRUE(soon([&] { return person.enemy().takes_input; }));
  }
  EXPECT_TRUE(soon([&] { return !field.is_animating(); }));
}

TEST_F(Battle, CellsAndResultsAreNamedForAScreenReader) {
  const auto field = [this](const char* name) {
    return QAccessible::queryAccessibleInterface(&person.find<gui::FieldView>(name));
  };
  EXPECT_EQ(person.hears("own_field", cell("G 0")), "G1, ship of 4 cells");
  EXPECT_EQ(person.hears("own_field", cell("A 9")), "A10, ship of 1 cell");
  EXPECT_EQ(person.hears("own_field", cell("C 0")), "C1, water");
  EXPECT_EQ(person.hears("enemy_field", cell("A 0")), "A1, unknown");
  EXPECT_EQ(field("enemy_field")->text(QAccessible::Description).toStdString(),
            "Ships left: 4 3 3 2 2 2 1 1 1 1");
  person.press(Qt::Key_Return);
  EXPECT_THAT(person.hears("enemy_field", cell("A 0")),
              ::testing::MatchesRegex("A1, (miss|hit|sunk)"));
  EXPECT_THAT(field("enemy_field")->child(0)->text(QAccessible::Description).toStdString(),
              HasSubstr("at A1"));
}

TEST(Marks, DifferInShapeAndNotOnlyInColour) {
  // One colour of ink for everything, so that only shape is left.
  const QColor black(Qt::black);
  const gui::Theme plain{Qt::white, Qt::white, black, black, black, Qt::white, Qt::white};
  const general::Ship ship = general::Ship(general::Cell(), 1, Direction::across);
  const std::vector<std::function<void(gui::Ink&)>> marks{
      [](gui::Ink&) {},
      [](gui::Ink& ink) { ink.miss(general::Cell()); },
      [](gui::Ink& ink) { ink.hit(general::Cell()); },
      [](gui::Ink& ink) { ink.ripple(general::Cell()); },
      [](gui::Ink& ink) { ink.note(general::Cell()); },
      [](gui::Ink& ink) { ink.wasted(general::Cell()); },
      [&](gui::Ink& ink) { ink.ship(ship); },
      [&](gui::Ink& ink) { ink.wreck(ship); },
      [&](gui::Ink& ink) { ink.ship_in_hand(ship, true); },
      [&](gui::Ink& ink) { ink.ship_in_hand(ship, false); }};
  constexpr int kSide = 40;
  std::vector<std::bitset<kSide * kSide>> shapes;
  for (const auto& draw : marks) {
    QImage image(kSide, kSide, QImage::Format_RGB32);
    image.fill(Qt::white);
    QPainter painter(&image);
    painter.scale(kSide, kSide);
    gui::Ink ink(painter, plain);
    draw(ink);
    std::bitset<kSide * kSide> shape;
    for (int i = 0; i < kSide * kSide; ++i)
      shape[i] = qGray(image.pixel(i % kSide, i / kSide)) < 180;
    for (const auto& other : shapes) EXPECT_GT((shape ^ other).count(), 20U) << shapes.size();
    shapes.push_back(shape);
  }
}

TEST(Records, AnyOpensForReviewWithTheBotsRowsOnRequest) {
  Person person("Ann");
  const std::string path = person.scratch / "bots.jsonl";
  ASSERT_EQ(seabattle({"match", "easy", scripted(), "--games", "3", "--seed", "1", "--time-limit",
                       "60", "--record", path})
                .status,
            0);
  const Record second = games_of(path)[1];
  write_file(path, read_file(path) + "{torn\n");
  person.window.model().open_file(QString::fromStdString(path));
  ASSERT_TRUE(person.sees("list_remark", "Skipped in bots.jsonl: line 4"));
  person.take_picture("file");
  person.press(Qt::Key_Down);
  person.press(Qt::Key_Return);
  const general::Cell shot = second.game.shots()[0].cell;
  EXPECT_THAT(person.reads("shot"),
              HasSubstr(to_string(shot).substr(0, 1) + std::to_string(shot.row() + 1) + ","));
  person.push("as_bots");
  EXPECT_THAT(person.reads("shot"), HasSubstr(to_string(shot) + ","));
  EXPECT_EQ(person.find<gui::FieldView>("left_field").state().labels, play::Labels::of_bots());
  person.push("wasted");
  EXPECT_THAT(person.reads("shot"), HasSubstr("Wasted"));
  person.take_picture("wasted");
}

}  // namespace
}  // namespace seabattle::test
