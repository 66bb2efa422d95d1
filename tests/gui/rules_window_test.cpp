// The window under rules other than the classic ones.

#include <gmock/gmock.h>

#include <QSpinBox>
#include <QTextBrowser>
#include <QTreeView>

#include "gui/person.h"
#include "support/child.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class ChosenRules : public ::testing::Test {
 protected:
  ChosenRules() { reopen(); }

  void reopen() {
    person.emplace("Ann", 0, scratch / "data");
    person->window.model().settings().set_level(Level::easy);
  }

  void pick_preset(const char* title) {
    person->push("rules");
    QTest::keyClicks(person->dialog()->findChild<QComboBox*>(), QLatin1String(title));
    person->take_picture("rules");
    QTest::keyClick(person->dialog(), Qt::Key_Return);
  }

  void use(const std::string& rules) { person->window.model().choose_rules(rule_set(rules)); }

  /// Gives the computer's fleet, as the saved game has it.
  general::Fleet begin_battle() {
    person->push("computer");
    person->place_at_random();
    EXPECT_TRUE(person->sees("headline", "Your turn"));
    for (const auto& file : std::filesystem::directory_iterator(scratch / "data/unfinished")) {
      if (file.path().extension() != ".json") continue;
      return saves::parse_saved_game(read_file(file.path()))->enemy_fleet.value();
    }
    throw std::runtime_error("no game was saved");
  }

  void await_turn() {
    ASSERT_TRUE(soon([&] { return person->enemy().takes_input || person->shows("rematch"); }));
  }

  Scratch scratch;
  std::optional<Person> person;
};

TEST_F(ChosenRules, AWholeHasbroGameIsResumedWonReviewedAndCounted) {
  pick_preset("Has");
  person->take_picture("start-hasbro");
  const general::Fleet enemy = begin_battle();
  EXPECT_THAT(person->reads("game_rules"), HasSubstr("Hasbro: 10×10, ships 5-4-3-3-2"));
  for (const general::Ship ship : enemy.ships()) {
    for (const general::Cell cell : ship.cells()) {
      person->click("enemy_field", cell);
      await_turn();
    }
    if (ship.length() != 4) continue;
    EXPECT_THAT(person->reads("remark"), HasSubstr("You sank a ship of 4 cells"));
    const play::FieldState own = person->own();
    reopen();
    EXPECT_EQ(person->find<QPushButton>("rules").text(), u"Rules: Hasbro");
    use("classic");
    person->push("continue");
    EXPECT_EQ(person->own(), own);
    person->push("hint");
    ASSERT_TRUE(soon([&] { return person->enemy().heat.has_value(); }));
    person->take_picture("hasbro");
  }
  ASSERT_TRUE(person->sees("headline", "You win!"));
  EXPECT_EQ(person->own().shots.fired().size(), 16);

  person->choose("Rules and keys", 2);
  EXPECT_THAT(person->dialog()->findChild<QTextBrowser*>()->toPlainText().toStdString(),
              HasSubstr("You fire one shot a turn"));
  person->dialog()->close();
  person->push("review");
  ASSERT_TRUE(person->sees("left_appraisal", "17 shots, 0 wasted"));
  EXPECT_THAT(person->reads("left_appraisal"), ::testing::Not(HasSubstr("usually")));
  person->press(Qt::Key_Right, 16);
  EXPECT_THAT(person->reads("shot"), HasSubstr("sunk: 4 cells"));
  person->take_picture("hasbro-review");
  person->press(Qt::Key_Escape);

  person->push("leave");
  begin_battle();
  person->click("enemy_field", cell("A 0"));
  person->choose("Stop game");
  person->choose("History and statistics");
  ASSERT_TRUE(person->sees("list_remark", "2 games"));
  const QAbstractItemModel& stats = *person->find<QTreeView>("opponent_stats").model();
  EXPECT_EQ(stats.index(0, 2).data().toString(), u"0 (0%)");
  QTest::keyClick(&person->find<QComboBox>("statistics_rules"), Qt::Key_Down);
  EXPECT_EQ(stats.index(0, 2).data().toString(), u"1 (100%)");
  person->take_picture("history-of-rules");
}

TEST_F(ChosenRules, ASalvoIsAimedByMouseAndKeys) {
  pick_preset("Sal");
  begin_battle();
  for (const char* name : {"A 0", "B 1", "C 2", "D 3", "J 9"})
    person->click("enemy_field", cell(name));
  person->press(Qt::Key_Return);
  person->press(Qt::Key_F);
  EXPECT_EQ(person->find<QPushButton>("salvo").text(), u"Aimed: 4 of 5");
  EXPECT_TRUE(person->enemy().shots.fired().empty());
  person->press(Qt::Key_Up);
  person->press(Qt::Key_Return);
  person->press(Qt::Key_F);
  await_turn();
  EXPECT_EQ(person->enemy().shots.fired(), cells({"A 0", "B 1", "C 2", "D 3", "J 8"}));
  EXPECT_EQ(person->own().last_shots.size(), 5);
  EXPECT_THAT(person->reads("remark"), HasSubstr("Your opponent’s salvo"));

  while (!person->find<QWidget>("salvo").isEnabled()) {
    person->click("enemy_field", (person->enemy().shots.open() - person->enemy().aimed).first());
  }
  person->take_picture("salvo");
  person->push("salvo");
  EXPECT_GT(person->enemy().shots.fired().size(), 5);
}

TEST_F(ChosenRules, TwoPlayOnATallBoardThatTheDialogFirstRefuses) {
  person->push("rules");
  person->find<QSpinBox>("columns").setValue(4);
  person->find<QSpinBox>("rows").setValue(4);
  EXPECT_EQ(person->reads("verdict"), "The ships take 20 cells, and the board has only 16.");
  person->take_picture("rules-refused");
  QTest::keyClick(person->dialog(), Qt::Key_Return);
  ASSERT_TRUE(person->shows("verdict"));
  person->find<QSpinBox>("rows").setValue(16);
  person->find<QLineEdit>("lengths").setText(QStringLiteral("8, 3, 3"));
  person->find<QComboBox>("touch").setCurrentIndex(2);
  person->find<QComboBox>("tell").setCurrentIndex(3);
  EXPECT_EQ(person->find<QComboBox>("preset").currentText(), u"Custom");
  QTest::keyClick(person->dialog(), Qt::Key_Return);

  const std::vector<general::Ship> ships{{{3, 8}, 8, Direction::down},
                                         {{0, 15}, 3, Direction::across},
                                         {{0, 14}, 3, Direction::across}};
  const general::Fleet fleet =
      *general::Fleet::from_ships(rule_set("size=4x16,ships=8-3-3,touch=any,tell=ship"), ships);
  person->share_with("Bob");
  person->place_by_keys(fleet);
  person->press(Qt::Key_Return);
  person->place_by_mouse(fleet);
  person->press(Qt::Key_Return);
  person->aim_by_keys({15, 15});
  person->press(Qt::Key_Return);
  EXPECT_EQ(person->reads("remark"), "You hit ship a at D16! Shoot again.");
  for (const general::Cell cell : ships[2].cells()) person->click("enemy_field", cell);
  EXPECT_EQ(person->hears("enemy_field", {2, 14}), "C15, ship c, sunk");
  EXPECT_EQ(person->hears("own_field", {2, 15}), "C16, ship of 3 cells, A16–C16, ship b");
  person->click("enemy_field", {0, 0}, Qt::RightButton);
  EXPECT_EQ(person->hears("enemy_field", {0, 0}), "A1, unknown, note");
  person->take_picture("tall");
  for (const general::Cell cell : fleet.cells()) person->click("enemy_field", cell);
  EXPECT_EQ(person->reads("headline"), "Ann won");
}

TEST_F(ChosenRules, TheLargestBoardWorksInTheSmallestWindowInEachLanguage) {
  use("size=16x16,ships=8-8-7-6-5-5-4-4-4-3-3-3-3-2-2-2-2-1-1-1,touch=any,tell=ship");
  person->window.resize(person->window.minimumSize());
  const general::Fleet enemy = begin_battle();
  const gui::FieldView& field = person->find<gui::FieldView>("enemy_field");
  for (const general::Cell cell : enemy.rules().cells()) {
    ASSERT_EQ(field.cell_at(field.box_of(cell).center()), cell);
    ASSERT_TRUE(field.rect().contains(field.box_of(cell)));
  }
  for (const general::Cell cell : enemy.ships()[4].cells()) person->click("enemy_field", cell);
  person->push("hint");
  ASSERT_TRUE(person->sees("field_note", "These chances are estimates, within ±"));
  for (const auto& [language, code, corner] : {std::tuple("English", "en", "P16"),
                                               {"Українська", "uk", "О-16"},
                                               {"Русский", "ru", "Р-16"}}) {
    person->window.model().settings().set_language(QLatin1String(code));
    Q_EMIT person->window.findChild<gui::Menus*>()->language_chosen();
    QCoreApplication::processEvents();
    EXPECT_THAT(person->hears("enemy_field", {15, 15}), ::testing::StartsWith(corner)) << language;
    person->take_picture((std::string("largest-") + code).c_str());
  }
}

TEST_F(ChosenRules, TheAdviserAsksWhatTheRulesTellAndKeepsABoardBesideTheClassicOne) {
  const auto board = [this] { return person->find<gui::FieldView>("board").state(); };
  const auto mark = [this](const char* name, Qt::Key key) {
    person->aim_by_keys(cell(name));
    person->press(key);
  };
  person->push("adviser");
  mark("J 9", Qt::Key_M);
  use("salvo");
  person->push("fewer_ships");
  ASSERT_TRUE(soon([&] { return board().advised.size() == 4; }));
  for (const char* name : {"A 2", "B 2", "C 1"}) mark(name, Qt::Key_H);
  mark("C 2", Qt::Key_S);
  EXPECT_EQ(person->reads("advice"), "How long was the ship sunk at C3?");
  person->take_picture("adviser-question");
  person->push("option1");
  EXPECT_EQ(board().sunk(), cells({"A 2", "B 2", "C 2"}));
  person->press(Qt::Key_Backspace);
  mark("C 2", Qt::Key_S);
  person->press(Qt::Key_2);
  EXPECT_EQ(board().doubtful(), cells({"B 2", "C 1"}));
  person->push("numbers");
  person->push("suggest");
  ASSERT_TRUE(person->sees("advice", "Fire a salvo"));
  person->take_picture("adviser-salvo");

  const play::FieldState before = board();
  reopen();
  person->push("adviser");
  EXPECT_EQ(board().shots, before.shots);
  EXPECT_EQ(board().labels, before.labels);
  use("classic");
  EXPECT_EQ(board().shots.fired(), cells({"J 9"}));
}

TEST_F(ChosenRules, AGuestReadsTheRulesWalksAwayComesBackAndPlays) {
  use("salvo,size=7x5,ships=3-2");
  const std::string link = person->create_server();
  EXPECT_THAT(person->reads("waiting_rules"), HasSubstr("7×5, ships 3-2"));
  person->take_picture("waiting-with-rules");
  Person guest("Bob");
  guest.connect_to(link);
  ASSERT_TRUE(guest.sees("offer", "Ann invites you"));
  EXPECT_THAT(guest.reads("offer_rules"), HasSubstr("A turn is a salvo"));
  guest.take_picture("offer");
  guest.push("walk_away");
  EXPECT_TRUE(guest.shows("computer"));
  EXPECT_EQ(guest.reads("problem"), "");
  EXPECT_TRUE(person->shows("waiting"));

  guest.connect_to(link);
  guest.push("join");
  for (Person* each : {&*person, &guest}) {
    ASSERT_TRUE(each->sees("headline", "Place your ships"));
    each->place_at_random();
  }
  ASSERT_TRUE(person->sees("headline", "aim 2 shots"));
  person->click("enemy_field", {6, 4});
  person->click("enemy_field", {0, 0});
  person->press(Qt::Key_F);
  ASSERT_TRUE(guest.sees("remark", "Your opponent’s salvo"));
  EXPECT_EQ(guest.own().shots.fired(), cells({"A 0", "G 4"}));
  EXPECT_EQ(guest.window.model().settings().rules(), RuleSet());
}

TEST_F(ChosenRules, AGuestWhoKnocksSeesThemFirst) {
  use("hasbro");
  person->create_server();
  Person guest("Bob");
  guest.connect_to(person->reads("address"));
  ASSERT_TRUE(guest.sees("offer_title", "Hasbro"));
  guest.press(Qt::Key_Return);
  person->push("accept");
  EXPECT_TRUE(guest.sees("game_rules", "Hasbro"));
}

TEST_F(ChosenRules, ARoomOnAStandingServerHasThemAndItsSeatOutlivesACrash) {
  Child server({program("seabattle"), "serve", "--listen", "127.0.0.1:0"});
  use("hasbro,size=6x8");
  person->choose("Open a room on a standing server");
  EXPECT_EQ(person->find<QPushButton>("change_rules").text(), u"Rules: Custom, 6×8");
  person->find<QComboBox>("opponent").setCurrentIndex(1);
  person->answer_dialog(server.read_line());
  ASSERT_TRUE(person->sees("enemy_title", "Computer (easy)"));
  person->place_at_random();
  await_turn();
  person->click("enemy_field", {5, 7});
  ASSERT_TRUE(soon([&] { return person->own().shots.fired().size() == 1; }));

  // A copy of the files is what a crash would have left.
  std::filesystem::copy(scratch / "data", scratch / "copy",
                        std::filesystem::copy_options::recursive);
  Person restarted("Ann", 0, scratch / "copy");
  restarted.push("return");
  ASSERT_TRUE(soon([&] { return restarted.shows("own_field") && restarted.enemy().takes_input; }));
  EXPECT_EQ(restarted.own().ships, person->own().ships);
  restarted.click("enemy_field", {0, 0});
  EXPECT_TRUE(soon([&] { return restarted.own().shots.fired().size() == 2; }));
}

}  // namespace
}  // namespace seabattle::test
