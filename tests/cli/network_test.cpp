#include <gmock/gmock.h>

#include <csignal>

#include "record/audit.h"
#include "support/commands.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class NetworkGame : public ::testing::Test {
 protected:
  void start_host(const std::string& bot) {
    host.emplace(seabattle_with({"host", "--listen", "127.0.0.1:0", "--bot", bot, "--time-limit",
                                 "8", "--record", scratch / "host"}));
    link = host->read_line();
  }

  void start_guest(const std::string& bot) {
    guest.emplace(seabattle_with(
        {"join", link, "--bot", bot, "--time-limit", "8", "--record", scratch / "guest"}));
  }

  /// Starts a game that then stands still, on the turn of the bot that is named.
  void stall(const std::string& who) {
    const std::string staller = scripted("4=pid:" + scratch / "pid" + " 4=sleep:1500");
    start_host(who == "host" ? staller : scripted());
    start_guest(who == "guest" ? staller : scripted());
    ASSERT_TRUE(eventually([&] { return !read_file(scratch / "pid").empty(); }));
  }

  Record record_of(const std::string& who) {
    Record record = games_of(scratch / who).at(0);
    EXPECT_FALSE(audit(record));
    return record;
  }

  Scratch scratch;
  std::string link;
  std::optional<Child> host;
  std::optional<Child> guest;
};

TEST_F(NetworkGame, TwoBotsPlayAndKeepTheSameRecord) {
  start_host("medium");
  EXPECT_THAT(link, ::testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/[0-9a-z]{16}"));
  start_guest("easy");
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(host->wait().status, 0);
  Record hosts = record_of("host");
  hosts.date = record_of("guest").date;
  EXPECT_EQ(hosts, record_of("guest"));
  EXPECT_EQ(hosts.reason, Reason::sunk);
  EXPECT_EQ(hosts.players[Side(0)], "medium");
  EXPECT_EQ(hosts.game.first(), Side(0));
}

TEST_F(NetworkGame, ABotHearsTheSameLinesAsUnderTheReferee) {
  start_host(scripted("start=log:" + scratch / "a"));
  start_guest(scripted("start=log:" + scratch / "b"));
  guest->wait();
  host->wait();
  seabattle(
      {"match", scripted("start=log:" + scratch / "c"), scripted("start=log:" + scratch / "d")});
  EXPECT_THAT(read_file(scratch / "a"), ::testing::EndsWith("Win!\n"));
  EXPECT_EQ(read_file(scratch / "a"), read_file(scratch / "c"));
  EXPECT_EQ(read_file(scratch / "b"), read_file(scratch / "d"));
}

TEST_F(NetworkGame, ABrokenBotForfeitsOnBothSides) {
  start_host("easy");
  start_guest(scripted("'2=instead:A 0\n'"));
  EXPECT_THAT(guest->wait().out, HasSubstr("shot 2: it printed"));
  host->wait();
  for (const char* who : {"host", "guest"}) {
    EXPECT_EQ(record_of(who).reason, Reason::repeated_shot);
    EXPECT_EQ(record_of(who).winner, Side(0));
  }
}

TEST_F(NetworkGame, AWrongCodeOrATakenPortIsExplainedAndDisturbsNothing) {
  start_host("easy");
  const Finished stranger = seabattle({"join", link + "x", "--bot", "easy"});
  EXPECT_EQ(stranger.status, 1);
  EXPECT_THAT(stranger.err, HasSubstr("right code"));
  const std::string address = link.substr(7, link.rfind('/') - 7);
  EXPECT_THAT(seabattle({"host", "--listen", address, "--bot", "easy"}).err,
              HasSubstr("has that port"));
  start_guest("easy");
  EXPECT_EQ(guest->wait().status, 0);
  host->wait();
  EXPECT_THAT(seabattle({"join", link, "--bot", "easy"}).err, HasSubstr("no game is waiting"));
}

TEST_F(NetworkGame, InterruptingTheHostResigns) {
  stall("host");
  host->signal(SIGINT);
  EXPECT_EQ(host->wait().status, 130);
  EXPECT_EQ(guest->wait().status, 0);
  for (const char* who : {"host", "guest"}) {
    EXPECT_EQ(record_of(who).reason, Reason::resigned);
    EXPECT_EQ(record_of(who).winner, Side(1));
  }
}

TEST_F(NetworkGame, AHostThatVanishesLoses) {
  stall("host");
  host->signal(SIGKILL);
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(record_of("guest").reason, Reason::disconnected);
  EXPECT_EQ(record_of("guest").winner, Side(1));
  EXPECT_FALSE(record_of("guest").fleets[Side(0)]);
}

TEST_F(NetworkGame, AGuestThatVanishesLoses) {
  stall("guest");
  guest->signal(SIGKILL);
  EXPECT_EQ(host->wait().status, 0);
  EXPECT_EQ(record_of("host").reason, Reason::disconnected);
  EXPECT_EQ(record_of("host").winner, Side(0));
}

}  // namespace
}  // namespace seabattle::test
