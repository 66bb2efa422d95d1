#include <gmock/gmock.h>

#include <csignal>

#include "gui/languages.h"
#include "gui/person.h"
#include "gui/theme.h"
#include "support/child.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class TwoWindows : public ::testing::Test {
 protected:
  void SetUp() override {
    address = host.create_server();
    guest.connect_to(address);
    ASSERT_TRUE(host.sees("headline", "Place your ships"));
    ASSERT_TRUE(guest.sees("headline", "Place your ships"));
  }

  void start_battle() {
    host.place_by_keys(sample_fleet());
    guest.place_by_mouse(other_fleet());
    ASSERT_TRUE(host.sees("headline", "Your turn"));
    ASSERT_TRUE(guest.sees("headline", "opponent’s turn"));
  }

  Person host{"<b>Ann</b>"};
  Person guest{"Bob"};
  std::string address;
};

TEST_F(TwoWindows, PlayAWholeGameByKeysAndMouse) {
  EXPECT_EQ(guest.reads("enemy_title"), "<b>Ann</b>");
  EXPECT_EQ(guest.find<QLabel>("enemy_title").textFormat(), Qt::PlainText);
  start_battle();
  EXPECT_TRUE(host.enemy().ships.empty() && guest.enemy().ships.empty());

  while (host.reads("headline") != "You win!") {
    Person& shooter = host.enemy().takes_input ? host : guest;
    Person& target = &shooter == &host ? guest : host;
    if (&shooter == &host) {
      // One miss after each ship, so that the turn goes to and fro.
      const Position& known = host.enemy().shots;
      const bool just_sank =
          host.enemy().last_shot && known.sunk().contains(*host.enemy().last_shot);
      const CellSet ships = other_fleet().cells();
      host.click("enemy_field", (just_sank ? known.open() - ships : known.open() & ships).first());
    } else {
      const Cell shot = guest.enemy().shots.open().first();
      guest.press(Qt::Key_Left, kBoardSize);
      guest.press(Qt::Key_Up, kBoardSize);
      guest.press(Qt::Key_Right, shot.column());
      guest.press(Qt::Key_Down, shot.row());
      guest.press(Qt::Key_Return);
    }
    ASSERT_FALSE(shooter.enemy().takes_input);
    ASSERT_TRUE(soon([&] {
      const bool ready = host.enemy().takes_input || guest.enemy().takes_input ||
                         host.reads("headline") == "You win!";
      return ready && shooter.enemy().shots == target.own().shots;
    }));
  }
  EXPECT_TRUE(guest.sees("headline", "You lose"));
  EXPECT_THAT(guest.reads("remark"), HasSubstr("every answer true"));
  EXPECT_EQ(host.enemy().shots.sunk(), other_fleet().cells());
  EXPECT_EQ(guest.enemy().shots.misses().size(), 9);
  EXPECT_EQ(*Fleet::from_ships(guest.enemy().ships), sample_fleet());
}

TEST_F(TwoWindows, TheShipInHandIsYellowAndFollowsTheKeys) {
  const QColor yellow = gui::Theme::current().marker;
  EXPECT_EQ(host.colour_in(cell("D 0")), yellow);
  host.press(Qt::Key_Right, 2);
  host.press(Qt::Key_Down);
  host.press(Qt::Key_Space);
  EXPECT_EQ(host.own().in_hand, Ship::at(cell("C 1"), 4, Direction::down));
  EXPECT_EQ(host.colour_in(cell("C 4")), yellow);
  EXPECT_NE(host.colour_in(cell("D 0")), yellow);

  // The next ship starts on top of this one, where it shows but cannot be set down.
  host.press(Qt::Key_Return, 2);
  EXPECT_EQ(host.own().ships.size(), 1U);
  EXPECT_THAT(host.reads("remark"), HasSubstr("may not touch"));
  EXPECT_EQ(host.colour_in(cell("C 1")), yellow);
  EXPECT_NE(host.colour_in(cell("C 4")), yellow);
  host.press(Qt::Key_Backspace);
  EXPECT_TRUE(host.own().ships.empty());
}

TEST_F(TwoWindows, PaperAndTextFollowADarkPalette) {
  const QPalette light = QApplication::palette();
  const auto text_is_light = [this] {
    return host.find<QLabel>("headline").palette().windowText().color().lightness() > 128;
  };
  ASSERT_FALSE(text_is_light());
  QApplication::setPalette(QPalette(Qt::darkGray, QColor(0x202020)));
  EXPECT_TRUE(soon(text_is_light));
  EXPECT_LT(host.colour_in(cell("F 5")).lightness(), 64);
  QApplication::setPalette(light);
}

TEST_F(TwoWindows, RandomPlacementWorksUnderACyrillicLayout) {
  QKeyEvent key(QEvent::KeyPress, u'К', Qt::NoModifier, QStringLiteral("к"));
  QApplication::sendEvent(host.window.focusWidget(), &key);
  EXPECT_TRUE(Fleet::from_ships(host.own().ships));
  EXPECT_FALSE(host.own().in_hand);
}

TEST_F(TwoWindows, ClicksOutOfTurnOrOnKnownCellsDoNothing) {
  start_battle();
  guest.click("enemy_field", cell("F 5"));
  host.click("own_field", cell("F 5"));
  host.click("enemy_field", cell("J 0"));
  ASSERT_TRUE(host.sees("remark", "You sank a ship at J1"));
  host.click("enemy_field", cell("J 0"));
  host.click("enemy_field", cell("J 1"));
  EXPECT_TRUE(host.enemy().takes_input);
  host.click("enemy_field", cell("J 9"));
  ASSERT_TRUE(guest.sees("remark", "missed at J10"));
  EXPECT_EQ(guest.own().shots.fired(), cells({"J 0", "J 9"}));
  EXPECT_TRUE(guest.enemy().shots.fired().empty());
}

TEST_F(TwoWindows, AThirdPersonIsToldThatTheGameIsFull) {
  Person third("Eve");
  third.connect_to(address);
  EXPECT_TRUE(third.sees("problem", "is full"));
  start_battle();
}

/// Whether the host leaves, whether in battle, and whether by closing the window.
class Leaving : public TwoWindows,
                public ::testing::WithParamInterface<std::tuple<bool, bool, bool>> {};

TEST_P(Leaving, TellsTheOtherAndEndsTheGameForBoth) {
  const auto [host_leaves, in_battle, by_closing] = GetParam();
  if (in_battle) start_battle();
  Person& leaver = host_leaves ? host : guest;
  Person& other = host_leaves ? guest : host;
  if (by_closing) {
    leaver.window.close();
  } else {
    leaver.choose("Stop game");
    EXPECT_TRUE(leaver.sees("remark", "You stopped the game"));
  }
  EXPECT_TRUE(other.sees("remark", "Your opponent stopped the game"));
  EXPECT_FALSE(other.own().takes_input || other.enemy().takes_input);

  // Both windows can play again, with nothing left of the last game.
  leaver.window.show();
  leaver.connect_to(other.create_server());
  ASSERT_TRUE(other.sees("headline", "Place your ships"));
  EXPECT_TRUE(other.own().ships.empty() && other.enemy().ships.empty());
}

INSTANTIATE_TEST_SUITE_P(EitherSide, Leaving,
                         ::testing::Combine(::testing::Bool(), ::testing::Bool(),
                                            ::testing::Bool()));

TEST(OneWindow, ATakenPortIsSaidAndAFreeOneUsed) {
  Person first("Ann");
  const std::string taken = first.create_server();
  Person second("Bob", net::Address::parse(taken).value().port);
  EXPECT_NE(second.create_server(), taken);
  EXPECT_THAT(second.reads("notice"), HasSubstr("Another program is using port"));
}

TEST(OneWindow, AWrongAddressLeavesTheWindowUsable) {
  Person person("Ann");
  const std::string closed = person.create_server();
  person.choose("Stop game");
  person.connect_to(closed);
  EXPECT_TRUE(person.sees("problem", "No game is waiting at " + closed));
  person.connect_to("127.0.0.1:port");
  EXPECT_THAT(person.reads("complaint"), HasSubstr("not an address"));
  QTest::keyClick(person.window.findChildren<QDialog*>().back(), Qt::Key_Escape);
  EXPECT_NE(person.create_server(), "");
}

TEST(OneWindow, PlaysABotAndSaysSoWhenItVanishes) {
  Child bot({program("seabattle"), "host", "--listen", "127.0.0.1:0", "--bot", "easy",
             "--time-limit", "8"});
  Person person("Ann");
  person.connect_to(bot.read_line());
  ASSERT_TRUE(person.sees("headline", "Place your ships"));
  person.place_at_random();
  ASSERT_TRUE(person.sees("headline", "Your turn"));
  EXPECT_EQ(person.own().shots.misses().size(), 1);
  bot.signal(SIGKILL);
  EXPECT_TRUE(person.sees("remark", "connection to your opponent was lost"));
}

TEST(OneWindow, TheMenuSpeaksUkrainian) {
  QObject translations;
  gui::install_translations(QLocale(QLocale::Ukrainian), translations);
  Person person("Оля");
  const QAction* game = person.window.menuBar()->actions()[0];
  EXPECT_EQ(game->iconText().toStdString(), "Гра");
  EXPECT_EQ(QMenu::menuInAction(game)->actions()[1]->text().toStdString(),
            "Під’єднатися до сервера");
  person.choose("Створити сервер");
  EXPECT_TRUE(person.sees("waiting", "Чекаємо"));
}

}  // namespace
}  // namespace seabattle::test
