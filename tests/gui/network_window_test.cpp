#include <gmock/gmock.h>

#include <QClipboard>
#include <QPlainTextEdit>
#include <csignal>

#include "gui/person.h"
#include "gui/play/tables.h"
#include "gui/relay.h"
#include "record/record_json.h"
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
    const general::Position before = shooter.enemy().shots;
    if (&shooter == &host) {
      // One miss after each ship, so that the turn goes to and fro.
      const general::Position& known = host.enemy().shots;
      const bool just_sank = known.sunk().meets(host.enemy().last_shots);
      const general::CellSet ships = other_fleet().cells();
      host.click("enemy_field", (just_sank ? known.open() - ships : known.open() & ships).first());
    } else {
      guest.aim_by_keys(guest.enemy().shots.open().first());
      guest.press(Qt::Key_Return);
    }
    ASSERT_TRUE(soon([&] {
      const bool ready = host.enemy().takes_input || guest.enemy().takes_input ||
                         host.reads("headline") == "You win!";
      return ready && shooter.enemy().shots != before &&
             shooter.enemy().shots == target.own().shots;
    }));
  }
  EXPECT_TRUE(guest.sees("headline", "You lose"));
  EXPECT_THAT(guest.reads("remark"), HasSubstr("every answer true"));
  EXPECT_EQ(host.enemy().shots.sunk(), other_fleet().cells());
  EXPECT_EQ(guest.enemy().shots.misses().size(), 9);
  EXPECT_EQ(*general::Fleet::from_ships({}, guest.enemy().ships), sample_fleet());
  host.take_picture("won");
  guest.take_picture("lost");

  Record hosts = *parse_record(read_file(host.scratch / "data/history.jsonl"));
  EXPECT_EQ(std::exchange(hosts.keeper, Side(1)), Side(0));
  EXPECT_EQ(hosts, *parse_record(read_file(guest.scratch / "data/history.jsonl")));
}

TEST_F(TwoWindows, ARematchNeedsBothAndBeginsAfresh) {
  start_battle();
  guest.click("enemy_field", cell("B 1"), Qt::RightButton);
  host.click("enemy_field", cell("J 9"));
  ASSERT_TRUE(guest.sees("headline", "Your turn"));
  guest.double_click("resign");
  EXPECT_EQ(guest.reads("headline"), "Your turn");
  guest.push("resign");
  host.push("review");
  guest.push("rematch");
  ASSERT_TRUE(host.sees("result", "offers a rematch"));
  host.press(Qt::Key_Escape);
  ASSERT_TRUE(host.sees("game_notice", "offers a rematch"));
  EXPECT_EQ(guest.reads("headline"), "You lose");
  host.take_picture("rematch-offered");
  guest.push("review");
  host.push("rematch");

  ASSERT_TRUE(guest.sees("headline", "Place your ships"));
  ASSERT_TRUE(host.sees("headline", "Place your ships"));
  EXPECT_EQ(host.reads("score"), "Score\n1 : 0");
  EXPECT_EQ(guest.reads("score"), "Score\n0 : 1");
  start_battle();
  EXPECT_TRUE(host.enemy().shots.fired().empty() && guest.own().shots.fired().empty());
  EXPECT_TRUE(guest.enemy().notes.empty() && guest.enemy().ships.empty());
}

TEST_F(TwoWindows, ARematchClosesADialogThatWouldHideIt) {
  guest.choose("Stop game");
  guest.push("rematch");
  guest.choose("Two on one device");
  ASSERT_NE(QApplication::activeModalWidget(), nullptr);
  ASSERT_TRUE(host.sees("game_notice", "offers a rematch"));
  host.push("rematch");
  ASSERT_TRUE(guest.sees("headline", "Place your ships"));
  EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
  guest.press(Qt::Key_R);
  EXPECT_EQ(guest.own().ships.size(), 10U);
}

TEST_F(TwoWindows, ChatIsPlainTextAndItsKeysStayOffTheField) {
  start_battle();
  host.press(Qt::Key_T);
  QTest::keyClicks(host.window.focusWidget(), QStringLiteral("<i>hi there</i> %1"));
  host.press(Qt::Key_Return);
  auto& journal = guest.find<QPlainTextEdit>("journal");
  ASSERT_TRUE(soon([&] { return !journal.toPlainText().isEmpty(); }));
  EXPECT_EQ(journal.toPlainText().toStdString(), "• <b>Ann</b>: <i>hi there</i> %1");
  QTest::keyClicks(host.window.focusWidget(), QStringLiteral("a second line"));
  host.press(Qt::Key_Return, 2);
  EXPECT_TRUE(soon([&] { return journal.toPlainText().endsWith(u": a second line"); }));
  EXPECT_TRUE(host.enemy().takes_input && host.enemy().notes.empty());
  host.press(Qt::Key_Escape);
  host.press(Qt::Key_Return);
  EXPECT_TRUE(host.sees("remark", "A hit at A1"));
  EXPECT_TRUE(soon([&] { return journal.toPlainText().endsWith(u"line\n<b>Ann</b>: A1, hit"); }));
  guest.take_picture("chat");
}

TEST_F(TwoWindows, ANewLanguageKeepsTheChatAndAHalfTypedLine) {
  host.press(Qt::Key_T);
  QTest::keyClicks(host.window.focusWidget(), QStringLiteral("first"));
  host.press(Qt::Key_Return);
  QTest::keyClicks(host.window.focusWidget(), QStringLiteral("sec"));
  host.choose("Language", 1, "Українська");
  ASSERT_TRUE(host.sees("headline", "кораблі"));
  EXPECT_EQ(host.find<QLineEdit>("chat").text().toStdString(), "sec");
  EXPECT_TRUE(soon(
      [&] { return host.find<QPlainTextEdit>("journal").toPlainText().endsWith(u": first"); }));
}

TEST_F(TwoWindows, AWinBeforeTheFirstShotIsInTheScoreAndTheHistory) {
  guest.choose("Stop game");
  ASSERT_TRUE(host.sees("headline", "You win"));
  EXPECT_EQ(host.reads("score"), "Score\n1 : 0");
  EXPECT_EQ(parse_record(read_file(host.scratch / "data/history.jsonl"))->winner, Side(0));
}

TEST(Namesakes, APersonNamedLikeALevelIsNoComputer) {
  Person host("expert");
  Person guest("hard");
  guest.connect_to(host.create_server());
  ASSERT_TRUE(host.sees("headline", "Place your ships"));
  EXPECT_EQ(host.reads("enemy_title"), "hard");
  host.choose("Stop game");
  ASSERT_TRUE(host.sees("headline", "You lose"));
  const auto history = std::make_shared<gui::GameList>(
      gui::History::read({QString::fromStdString(host.scratch / "data/history.jsonl")}));
  EXPECT_THAT(gui::Tables::games(history, true).row(0).join(u'|').toStdString(),
              HasSubstr("|expert|hard|hard won by resignation|"));
  EXPECT_EQ(gui::Tables::opponent_stats(history).row(0).front().toStdString(), "hard");
}

TEST(Crash, TheNextWindowOffersToReturnAndPlaysTheGameOut) {
  Person host("Ann");
  const Scratch home;
  Child doomed({"/usr/bin/env", "XDG_DATA_HOME=" + (home / "data"), "LANGUAGE=en",
                program("seabattle-gui"), "-platform", "offscreen", "--player", "Bob",
                host.create_server()});
  ASSERT_TRUE(host.sees("enemy_title", "Bob"));
  host.place_by_keys(sample_fleet());
  EXPECT_FALSE(Person("Bob", 0, home / "data/seabattle").shows("return")) << "it is still played";
  doomed.signal(SIGKILL);
  ASSERT_TRUE(host.sees("game_notice", "has lost the connection"));

  {
    Person guest("Bob", 0, home / "data/seabattle");
    guest.take_picture("return");
    guest.press(Qt::Key_Return);
    ASSERT_TRUE(guest.sees("headline", "Place your ships"));
    guest.place_by_keys(other_fleet());
    for (const general::Cell cell : other_fleet().cells()) {
      ASSERT_TRUE(soon([&] { return host.enemy().takes_input; }));
      host.click("enemy_field", cell);
    }
    EXPECT_TRUE(guest.sees("remark", "every answer true"));
  }
  EXPECT_FALSE(Person("Bob", 0, home / "data/seabattle").shows("return"));
}

TEST_F(TwoWindows, ThereIsNoHint) {
  start_battle();
  host.press(Qt::Key_H);
  EXPECT_FALSE(host.shows("hint"));
  EXPECT_FALSE(host.window.model().session()->hint_is_on());
}

TEST_F(TwoWindows, ClicksOutOfTurnOrOnKnownCellsDoNothing) {
  start_battle();
  guest.click("enemy_field", cell("F 5"));
  host.click("own_field", cell("F 5"));
  QTest::mouseDClick(host.window.windowHandle(), Qt::LeftButton, {},
                     host.spot("enemy_field", cell("J 0")));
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
    EXPECT_TRUE(leaver.sees("remark", "You resigned"));
  }
  EXPECT_TRUE(other.sees("remark", "Your opponent resigned"));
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
  const net::Address taken = net::Invitation::parse(first.create_server()).value().address;
  Person second("Bob", taken.port);
  EXPECT_NE(net::Invitation::parse(second.create_server()).value().address, taken);
  EXPECT_THAT(second.reads("notice"), HasSubstr("Another program is using port"));
}

TEST(OneWindow, AWrongAddressLeavesTheWindowUsable) {
  Person person("Ann");
  person.create_server();
  const std::string closed = person.reads("address");
  person.choose("Stop game");
  person.connect_to(closed);
  EXPECT_TRUE(person.sees("problem", "No game is waiting at " + closed));
  person.take_picture("cannot-connect");
  person.connect_to("127.0.0.1:port");
  person.take_picture("connect");
  EXPECT_THAT(person.reads("complaint"), HasSubstr("not an address"));
  QTest::keyClick(person.dialog(), Qt::Key_Escape);
  EXPECT_NE(person.create_server(), "");
}

TEST(OneWindow, TheLinkIsCopiedAndItsQrCodeScans) {
  Person person("Ann");
  const std::string link = person.create_server();
  person.take_picture("waiting");
  person.press(Qt::Key_Return);
  EXPECT_EQ(QGuiApplication::clipboard()->text().toStdString(), link);
  person.window.resize(person.window.minimumSize());
  person.choose("Theme", 1, "Dark");
  ASSERT_TRUE(person.window.grab().save(QString::fromStdString(person.scratch / "window.png")));
  EXPECT_EQ(
      run({"/usr/bin/zbarimg", "--quiet", "--raw", "--nodbus", person.scratch / "window.png"}).out,
      link + "\n");
}

TEST(Knocking, TheAddressAloneGetsInWhenTheHostAccepts) {
  Person host("Ann");
  Person guest("Bob");
  host.create_server();
  guest.connect_to("  " + host.reads("address") + " ");
  ASSERT_TRUE(guest.sees("waiting", "let you in"));
  ASSERT_TRUE(host.sees("knock", "Bob asks to join"));
  host.take_picture("knock");
  guest.take_picture("knocking");
  host.push("decline");
  EXPECT_TRUE(guest.sees("problem", "did not let you in"));
  ASSERT_TRUE(soon([&] { return !host.shows("accept"); }));

  // The address is remembered. An Enter that was meant for Copy lets nobody in.
  guest.connect_to("");
  ASSERT_TRUE(host.sees("knock", "Bob asks to join"));
  EXPECT_EQ(host.window.focusWidget(), &host.find<QWidget>("copy"));
  host.push("accept");
  EXPECT_TRUE(guest.sees("headline", "Place your ships"));
}

TEST(BadNetwork, BothSeeADropAndTheGameResumes) {
  Person host("Ann");
  Person guest("Bob");
  host.choose("Time for a shot in a network game", 1, "60 seconds");
  net::Invitation link = net::Invitation::parse(host.create_server()).value();
  Relay relay(link.address.port);
  link.address.port = relay.port();
  guest.connect_to(link.link());
  for (Person* person : {&host, &guest}) {
    ASSERT_TRUE(person->sees("headline", "Place your ships"));
    person->place_by_keys(sample_fleet());
  }
  ASSERT_TRUE(host.sees("headline", "Your turn"));
  EXPECT_TRUE(guest.sees("game_notice", "Your opponent has"));

  relay.set_up(false);
  EXPECT_TRUE(host.sees("game_notice", "Your opponent has lost the connection"));
  EXPECT_TRUE(guest.sees("game_notice", "The connection is lost"));
  host.take_picture("opponent-away");
  host.click("enemy_field", cell("C 0"));
  relay.set_up(true);
  EXPECT_TRUE(guest.sees("remark", "Your opponent missed at C1"));
  EXPECT_TRUE(guest.sees("game_notice", "You have"));
  EXPECT_TRUE(host.sees("headline", "opponent’s turn"));
  EXPECT_THAT(host.reads("game_notice"), ::testing::Not(HasSubstr("connection")));
  guest.take_picture("clock");

  guest.push("resign");
  const std::string clock = guest.reads("game_notice");
  ASSERT_TRUE(soon([&] { return guest.reads("game_notice") != clock; }));
  guest.push("resign");
  EXPECT_TRUE(host.sees("headline", "You win"));
}

TEST(BadNetwork, ResigningDoesNotWaitForAnAbsentPlayer) {
  Person host("Ann");
  Child bot(
      {program("seabattle"), "join", host.create_server(), "--bot", "easy", "--time-limit", "8"});
  ASSERT_TRUE(host.sees("headline", "Place your ships"));
  host.place_at_random();
  ASSERT_TRUE(host.sees("headline", "Your turn"));
  bot.signal(SIGKILL);
  ASSERT_TRUE(host.sees("game_notice", "has lost the connection"));
  host.choose("Stop game");
  EXPECT_EQ(host.reads("remark"), "You resigned.");
  EXPECT_EQ(host.reads("game_notice"), "");
}

TEST(BadNetwork, AHostThatStaysOutOfReachGivesNobodyAWin) {
  Child bot({program("seabattle"), "host", "--listen", "127.0.0.1:0", "--bot", "easy",
             "--time-limit", "8", "--grace", "1"});
  Person person("Ann");
  person.connect_to(bot.read_line());
  ASSERT_TRUE(person.sees("headline", "Place your ships"));
  person.place_at_random();
  ASSERT_TRUE(person.sees("headline", "Your turn"));
  EXPECT_EQ(person.own().shots.misses().size(), 1);
  bot.signal(SIGKILL);
  EXPECT_TRUE(person.sees("remark", "connection to the server was lost"));
  EXPECT_EQ(person.reads("headline"), "The game is over");
  EXPECT_THAT(person.reads("remark"), HasSubstr("no audit"));
}

TEST(StandingServer, OpensARoomForAFriendOrItsComputerAndSaysWhenItStops) {
  Child server({program("seabattle"), "serve", "--listen", "127.0.0.1:0"});
  const std::string url = server.read_line();
  Person host("Ann");
  Person guest("Bob");
  host.choose("Open a room on a standing server");
  host.answer_dialog(url);
  ASSERT_TRUE(host.sees("waiting", "Waiting for the other player"));
  host.take_picture("room");
  guest.connect_to(host.find<QLineEdit>("link").text().toStdString());
  ASSERT_TRUE(host.sees("enemy_title", "Bob"));
  host.choose("Stop game");
  host.push("leave");
  EXPECT_TRUE(guest.sees("game_notice", "Your opponent has left"));

  host.choose("Open a room on a standing server");
  host.dialog()->findChild<QComboBox*>(QStringLiteral("opponent"))->setCurrentIndex(3);
  host.take_picture("open-room");
  host.answer_dialog(url);
  ASSERT_TRUE(host.sees("enemy_title", "Computer (hard)"));
  host.place_at_random();
  ASSERT_TRUE(host.sees("headline", "Your turn"));
  server.signal(SIGTERM);
  EXPECT_TRUE(host.sees("game_notice", "The server has shut down"));
}

}  // namespace
}  // namespace seabattle::test
