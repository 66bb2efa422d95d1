// `host`, `join` and `serve` under rules other than the classic.

#include <gmock/gmock.h>

#include <deque>

#include "cli/served.h"
#include "record/audit.h"
#include "support/proxy.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class NetworkRules : public ::testing::Test {
 protected:
  std::vector<std::string> player(const std::string& name, std::vector<std::string> command,
                                  const std::string& bot = "medium") const {
    command.insert(command.end(), {"--bot", bot, "--time-limit", "8", "--record", scratch / name});
    return seabattle_with(command);
  }

  std::string start(const std::vector<std::string>& command) {
    return started.emplace_back(command).read_line();
  }

  std::string host(const std::string& rules, const std::string& bot = "medium") {
    return start(player("host", {"host", "--listen", "127.0.0.1:0", "--rules", rules}, bot));
  }

  std::string serve() {
    return start(watched(scratch / "log", {"serve", "--listen", "127.0.0.1:0"}));
  }

  /// The game that the last one started and the guest have both recorded.
  Record played(const Finished& guest) {
    EXPECT_EQ(guest.status, 0) << guest.err;
    EXPECT_EQ(started.back().wait().status, 0);
    Record game = games_of(scratch / "host").at(0);
    EXPECT_EQ(games_of(scratch / "guest").at(0).game, game.game);
    EXPECT_FALSE(audit(game));
    return game;
  }

  Scratch scratch;
  std::deque<Child> started;
};

TEST_F(NetworkRules, AGuestPrintsThemAndPlaysByThem) {
  const Finished guest = run(player("guest", {"join", host("hasbro")}));
  EXPECT_THAT(guest.err, HasSubstr("The rules are hasbro (size=10x10,ships=5-4-3-3-2,touch=any,"));
  const Record game = played(guest);
  EXPECT_EQ(game.game.rules(), rule_set("hasbro"));
  EXPECT_EQ(game.reason, Reason::sunk);
}

TEST_F(NetworkRules, AGuestWhoWantsOthersLeavesTheSeatFree) {
  const std::string link = host("8x8");
  for (const std::string wanted : {"classic", "9x9"}) {
    const Finished refused = run(player("guest", {"join", link, "--rules", wanted}));
    EXPECT_NE(refused.status, 0);
    EXPECT_THAT(refused.err, HasSubstr("its rules are 8x8, not " + wanted));
  }
  EXPECT_EQ(played(run(player("guest", {"join", link, "--rules", "8x8"}))).reason, Reason::sunk);
}

TEST_F(NetworkRules, ABotHearsTheSameLinesAsUnderTheReferee) {
  const std::string rules = "salvo,size=6x5,ships=3-2-2,tell=cells";
  const auto logged = [this](const std::string& log, const std::string& seed) {
    write_file(scratch / (log + ".sh"), "tee '" + scratch / log + "' | '" +
                                            program("seabattle-bot") + "' --level easy --seed " +
                                            seed + "\n");
    return "sh '" + scratch / (log + ".sh") + "'";
  };
  played(run(player("guest", {"join", host(rules, logged("a", "1"))}, logged("b", "2"))));
  seabattle({"match", logged("c", "1"), logged("d", "2"), "--rules", rules, "--time-limit", "8"});
  EXPECT_THAT(read_file(scratch / "a"), HasSubstr("Shoot! 3\n"));
  EXPECT_EQ(read_file(scratch / "a"), read_file(scratch / "c"));
  EXPECT_EQ(read_file(scratch / "b"), read_file(scratch / "d"));
}

TEST_F(NetworkRules, TwentyShotsOnTheLargestBoardSurviveCuts) {
  const std::string rules =
      "salvo,size=16x16,ships=8-7-6-5-4-4-3-3-3-3-2-2-2-2-2-2-1-1-1-1,tell=cells";
  const std::string link =
      start(player("host", {"join", serve(), "--open", "--rules", rules}, "easy"));
  const Proxy proxy(port_of(link), 1);
  const std::string way =
      "127.0.0.1:" + std::to_string(proxy.port()) + link.substr(link.rfind('/'));
  const Record game = played(run(player("guest", {"join", way}, "easy")));
  EXPECT_EQ(game.game.rules(), rule_set(rules));
  EXPECT_EQ(game.reason, Reason::sunk);
  EXPECT_GT(proxy.cuts(), 0);
}

TEST_F(NetworkRules, AServersComputerPlaysThem) {
  const std::string rules = "size=6x6,ships=3-2-2,touch=any,turn=salvo,tell=ship";
  const Finished host =
      run(player("host", {"join", serve(), "--open", "--computer", "expert", "--rules", rules}));
  EXPECT_EQ(host.status, 0) << host.err;
  const Record game = games_of(scratch / "host").at(0);
  EXPECT_EQ(game.game.rules(), rule_set(rules));
  EXPECT_EQ(game.reason, Reason::sunk);
}

TEST_F(NetworkRules, BadOnesAreRefusedBeforeAnyInvitation) {
  const Finished host =
      run(player("host", {"host", "--listen", "127.0.0.1:0", "--rules", "size=4x4"}));
  EXPECT_EQ(host.status, 2);
  EXPECT_EQ(host.out, "");
  EXPECT_THAT(host.err, HasSubstr("ships"));
}

}  // namespace
}  // namespace seabattle::test
