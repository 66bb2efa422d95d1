#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>

#include "cli/served.h"
#include "record/audit.h"
#include "support/proxy.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class NetworkGame : public ::testing::Test {
 protected:
  void start_host(const std::string& bot) {
    host.emplace(watched(scratch / "host.err",
                         {"host", "--listen", "127.0.0.1:0", "--bot", bot, "--time-limit", "8",
                          "--grace", grace, "--record", scratch / "host"}));
    link = host->read_line();
  }

  void start_guest(const std::string& bot) {
    guest.emplace(watched(scratch / "guest.err", {"join", link, "--bot", bot, "--time-limit", "8",
                                                  "--record", scratch / "guest"}));
  }

  void go_through_proxy(std::optional<std::uint64_t> seed = {}) {
    proxy.emplace(port_of(link), seed);
    link = "127.0.0.1:" + std::to_string(proxy->port()) + link.substr(link.rfind('/'));
  }

  bool says(const std::string& who, const std::string& words) {
    return eventually(
        [&] { return read_file(scratch / (who + ".err")).find(words) != std::string::npos; });
  }

  /// Starts a game that then stands still, on the turn of the bot that is named.
  void stall(const std::string& who, bool proxied = false) {
    const std::string staller = scripted("4=pid:" + scratch / "pid" + " 4=sleep:1500");
    start_host(who == "host" ? staller : scripted());
    if (proxied) go_through_proxy();
    start_guest(who == "guest" ? staller : scripted());
    ASSERT_TRUE(eventually([&] { return !read_file(scratch / "pid").empty(); }));
  }

  Record record_of(const std::string& who) {
    Record record = games_of(scratch / who).at(0);
    EXPECT_FALSE(audit(record));
    return record;
  }

  Scratch scratch;
  std::string grace = "120";
  std::string link;
  std::optional<Proxy> proxy;
  std::optional<Child> host;
  std::optional<Child> guest;
};

TEST_F(NetworkGame, TwoBotsPlayAndKeepTheSameRecord) {
  start_host("medium");
  EXPECT_THAT(link, ::testing::MatchesRegex("http://127\\.0\\.0\\.1:[0-9]+/[0-9a-z]{16}"));
  start_guest("easy");
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(host->wait().status, 0);
  const Record hosts = record_of("host");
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
  EXPECT_THAT(stranger.err, HasSubstr("no game has that code"));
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

TEST_F(NetworkGame, AHostThatStaysOutOfReachGivesNobodyAWin) {
  grace = "1";
  stall("host");
  host->signal(SIGKILL);
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(record_of("guest").reason, Reason::disconnected);
  EXPECT_EQ(record_of("guest").winner, std::nullopt);
  EXPECT_FALSE(record_of("guest").fleets[Side(0)]);
}

TEST_F(NetworkGame, AGuestThatVanishesLoses) {
  grace = "1";
  stall("guest");
  guest->signal(SIGKILL);
  EXPECT_EQ(host->wait().status, 0);
  EXPECT_EQ(record_of("host").reason, Reason::disconnected);
  EXPECT_EQ(record_of("host").winner, Side(0));
}

TEST_F(NetworkGame, SurvivesCuts) {
  start_host("easy");
  go_through_proxy(1);
  start_guest("easy");
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_TRUE(says("guest", "Connected again"));
  EXPECT_GT(proxy->cuts(), 1);
  // The guest gives its last word only a second, and the host would wait for it.
  EXPECT_TRUE(eventually([&] { return !read_file(scratch / "host").empty(); }));
  EXPECT_EQ(record_of("host"), record_of("guest"));
  EXPECT_EQ(record_of("host").reason, Reason::sunk);
}

TEST_F(NetworkGame, BothSidesNoticeASilentNetworkAndPlayOnAfterIt) {
  stall("guest", true);
  proxy->set_dark(true);
  EXPECT_TRUE(says("host", "the other player is away"));
  EXPECT_TRUE(says("guest", "the connection is lost"));
  proxy->set_dark(false);
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(host->wait().status, 0);
  EXPECT_TRUE(says("host", "The other player is back"));
  EXPECT_EQ(record_of("host"), record_of("guest"));
  EXPECT_EQ(record_of("host").reason, Reason::sunk);
}

TEST_F(NetworkGame, ABotOrARecordThatCannotWorkIsFoundBeforeAnybodyIsInvited) {
  write_file(scratch / "bot", "#!/no/such/interpreter\n");
  std::filesystem::permissions(scratch / "bot", std::filesystem::perms::owner_all);
  for (const auto& [bot, record, complaint] :
       {std::tuple{scratch / "bot", scratch / "games", "interpreter"},
        {"easy", scratch / "no/folder", "cannot add games"}}) {
    const Finished result =
        seabattle({"host", "--listen", "127.0.0.1:0", "--bot", bot, "--record", record});
    EXPECT_EQ(result.status, 2);
    EXPECT_EQ(result.out, "");
    EXPECT_THAT(result.err, HasSubstr(complaint));
  }
}

TEST_F(NetworkGame, SourceCodeIsBuiltBeforeAnybodyIsInvited) {
  if (on_windows()) GTEST_SKIP() << "tests/windows/ has the compilers for this system";
  start_host(source_file("examples/starter_bot.py"));
  start_guest("easy");
  EXPECT_EQ(guest->wait().status, 0);
  EXPECT_EQ(record_of("guest").players[Side(0)], "starter_bot.py");

  write_file(scratch / "broken.c", "int main() { return nothing; }\n");
  const Finished broken = seabattle({"join", link, "--bot", scratch / "broken.c"});
  EXPECT_EQ(broken.status, 2);
  EXPECT_THAT(broken.err, HasSubstr("broken.c does not build"));
}

TEST_F(NetworkGame, AFullDiskHidesNoResult) {
  start_host("easy");
  const Finished result =
      seabattle({"join", link, "--bot", "easy", "--time-limit", "8", "--record", "/dev/full"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(result.err, HasSubstr("cannot add games"));
  EXPECT_EQ(result.out, host->wait().out);
}

TEST_F(NetworkGame, AHostStoppedBeforeAnyGuestRecordsNothing) {
  start_host("easy");
  host->signal(SIGTERM);
  EXPECT_EQ(host->wait().status, 143);
  EXPECT_EQ(read_file(scratch / "host"), "");
}

}  // namespace
}  // namespace seabattle::test
