// Two people at one window.

#include <gmock/gmock.h>

#include <QPlainTextEdit>

#include "gui/person.h"
#include "record/audit.h"
#include "record/record_json.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;
using ::testing::Not;

/// Every text that a screen reader could ask for, of hidden widgets too.
std::string all_readable_in(const QAccessibleInterface& part) {
  std::string all;
  for (const auto kind : {QAccessible::Name, QAccessible::Description, QAccessible::Value}) {
    all += part.text(kind).toStdString() + '\n';
  }
  for (int i = 0; i < part.childCount(); ++i) all += all_readable_in(*part.child(i));
  return all;
}

std::string all_readable_in(QWidget& widget) {
  return all_readable_in(*QAccessible::queryAccessibleInterface(&widget));
}

/// The cells of a field that a screen reader calls a ship.
general::CellSet ships_heard(Person& person, const char* field) {
  general::CellSet ships;
  for (const general::Cell cell : RuleSet().cells()) {
    if (person.hears(field, cell).find("ship") != std::string::npos) ships.insert(cell);
  }
  return ships;
}

void expect_no_fleet(Person& person, const std::string& next) {
  EXPECT_EQ(person.reads("headline"), "Pass the device. Next: " + next);
  EXPECT_TRUE(person.own().ships.empty() && person.enemy().ships.empty());
  EXPECT_THAT(all_readable_in(person.window), Not(HasSubstr("ship of")));
}

void expect_only(Person& person, const std::string& name, const general::Fleet& fleet) {
  EXPECT_EQ(person.reads("headline"), name + ", your turn");
  EXPECT_THAT(person.own().ships, ::testing::UnorderedElementsAreArray(fleet.ships()));
  EXPECT_TRUE(person.enemy().ships.empty());
  EXPECT_EQ(ships_heard(person, "own_field"), fleet.cells());
  EXPECT_EQ(ships_heard(person, "enemy_field"), general::CellSet());
}

/// Up to the screen that asks for Ann, who shoots first.
void place_both(Person& person, const general::Fleet& bobs = other_fleet()) {
  person.share_with("Bob");
  EXPECT_EQ(person.reads("headline"), "Ann, place your ships");
  person.place_by_keys(sample_fleet());
  expect_no_fleet(person, "Bob");
  person.press(Qt::Key_Return);
  EXPECT_EQ(person.reads("headline"), "Bob, place your ships");
  EXPECT_TRUE(person.own().ships.empty() && person.enemy().ships.empty());
  person.place_by_keys(bobs);
}

TEST(OneDevice, AWholeGameWithARestartNeverShowsTheOtherFleet) {
  const Scratch scratch;
  std::optional<Person> person(std::in_place, "Ann", 0, scratch / "data");
  place_both(*person);
  for (int turn = 0; turn < 10; ++turn) {
    if (turn == 5) {
      person.emplace("Eve", 0, scratch / "data");
      person->push("continue");
    }
    // Ann sinks a ship and misses. Bob hits one cell and misses.
    expect_no_fleet(*person, "Ann");
    person->press(Qt::Key_Return);
    expect_only(*person, "Ann", sample_fleet());
    EXPECT_EQ(person->own().shots.fired().size(), 2 * turn);
    for (const general::Cell cell : other_fleet().ships()[turn].cells())
      person->click("enemy_field", cell);
    if (turn == 9) break;
    expect_only(*person, "Ann", sample_fleet());
    person->click("enemy_field", (person->enemy().shots.open() - other_fleet().cells()).first());

    expect_no_fleet(*person, "Bob");
    if (turn == 4) person->take_picture("passing");
    person->push("take_device");
    expect_only(*person, "Bob", other_fleet());
    const general::CellSet open = person->enemy().shots.open();
    person->click("enemy_field", (open & sample_fleet().cells()).first());
    person->click("enemy_field", (person->enemy().shots.open() - sample_fleet().cells()).first());
  }
  EXPECT_EQ(person->reads("headline"), "Ann won");
  EXPECT_EQ(person->reads("remark"), "Bob has no ships left.");
  EXPECT_EQ(person->reads("score"), "Score\n1 : 0");
  EXPECT_EQ(ships_heard(*person, "enemy_field"), other_fleet().cells());
  person->take_picture("shared-won");

  const Record game = *parse_record(read_file(scratch / "data/history.jsonl"));
  EXPECT_EQ(game.players, (PerSide<std::string>{"Ann", "Bob"}));
  EXPECT_EQ(game.game.shots().size(), 20U + 9 + 18);
  EXPECT_FALSE(game.keeper || audit(game));
  person->push("rematch");
  EXPECT_EQ(person->reads("headline"), "Ann, place your ships");
  EXPECT_TRUE(person->own().ships.empty() && person->enemy().ships.empty());
  person->push("leave");
  EXPECT_FALSE(person->shows("continue"));
}

TEST(OneDevice, WhatAnnSeesAndHearsDoesNotDependOnBobsFleet) {
  const auto shown_against = [](const general::Fleet& bobs) {
    Person person("Ann");
    place_both(person, bobs);
    std::vector<std::pair<QImage, std::string>> shown;
    for (int screen = 0; screen < 2; ++screen) {
      // With the focus, a field shows its cursor too.
      for (const char* field : {"own_field", "enemy_field"}) {
        person.find<QWidget>(field).setFocus();
        QCoreApplication::processEvents();
        shown.emplace_back(person.window.grab().toImage(), all_readable_in(person.window));
      }
      person.press(Qt::Key_Return);
    }
    return shown;
  };
  const auto first = shown_against(other_fleet());
  EXPECT_TRUE(first == shown_against(sample_fleet()));
  EXPECT_NE(first.front().first, first.back().first);
}

TEST(OneDevice, ARestartHidesTheFleetEvenInTheMiddleOfATurn) {
  const Scratch scratch;
  {
    Person person("Ann", 0, scratch / "data");
    place_both(person);
    person.press(Qt::Key_Return);
    person.click("enemy_field", cell("A 0"));
    person.click("enemy_field", cell("F 5"), Qt::RightButton);
  }
  Person person("Ann", 0, scratch / "data");
  person.press(Qt::Key_Return);
  expect_no_fleet(person, "Ann");
  EXPECT_EQ(person.hears("enemy_field", cell("F 5")), "F6, unknown");
  person.press(Qt::Key_Return);
  expect_only(person, "Ann", sample_fleet());
  EXPECT_EQ(person.hears("enemy_field", cell("F 5")), "F6, unknown, note");
  EXPECT_EQ(person.find<QPlainTextEdit>("journal").toPlainText().toStdString(), "Ann: A1, hit");
}

TEST(OneDevice, AScreenReaderIsToldOfTheMissAndWhoIsNext) {
  Person person("Ann");
  const auto told = [&] { return person.window.focusWidget()->accessibleDescription(); };
  place_both(person);
  EXPECT_EQ(told().toStdString(), "Pass the device. Next: Ann");
  person.press(Qt::Key_Return);
  person.click("enemy_field", cell("J 9"));
  EXPECT_EQ(told().toStdString(), "Ann: J10, miss.\nPass the device. Next: Bob");
}

TEST(OneDevice, EachPlayerFindsTheCursorWhereTheyLeftIt) {
  Person person("Ann");
  place_both(person);
  for (const char* miss : {"J 9", "E 4"}) {
    person.press(Qt::Key_Return);
    EXPECT_EQ(person.find<gui::FieldView>("enemy_field").aim(), cell("A 0"));
    person.aim_by_keys(cell(miss));
    person.press(Qt::Key_Return);
  }
  person.press(Qt::Key_Return);
  EXPECT_EQ(person.find<gui::FieldView>("enemy_field").aim(), cell("J 9"));
}

TEST(OneDevice, AnEnterThatComesTooSoonUncoversNothing) {
  const Scratch scratch;
  gui::WindowOptions options = options_for(scratch / "data");
  options.passing_time = std::chrono::hours(1);
  Person person(options);
  person.share_with("");
  person.place_at_random();
  person.press(Qt::Key_Return);
  expect_no_fleet(person, "Player 2");
}

TEST(OneDevice, ADoubleClickOnBattleDoesNotTakeTheDevice) {
  Person person("Ann");
  person.share_with("B & B");
  person.press(Qt::Key_R);
  person.double_click("battle");
  expect_no_fleet(person, "B & B");
  EXPECT_THAT(all_readable_in(person.find<QWidget>("take_device")), HasSubstr("I am B & B"));
}

}  // namespace
}  // namespace seabattle::test
