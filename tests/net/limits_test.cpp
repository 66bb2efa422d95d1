// The limits that need no socket. server_test.cpp has the rest.

#include "base/text.h"
#include "net/simulated_server.h"

namespace seabattle::net {
namespace {

std::string letters(std::size_t count) { return encode_utf8(std::u32string(count, U'ж')); }

/// Every test has a game going on beside it, from the same address, which must come to no harm.
class Limit : public ::testing::Test {
 protected:
  explicit Limit(Limits limits = {}) : simulation(standing(limits)) {}

  void TearDown() override {
    EXPECT_TRUE(bystanders.host.all<Presence>().empty());
    EXPECT_TRUE(simulation.finishes(bystanders));
  }

  SimulatedServer simulation;
  SimulatedServer::Pair bystanders = simulation.battle();
};

TEST_F(Limit, AMessageThatBreaksTheProtocolCostsItsSenderTheGame) {
  const auto pong = [](const std::string& extra) {
    return R"({"type":"pong","seen":0,"x":)" + extra + "}";
  };
  const auto nested = [&](int depth) {
    return pong(std::string(depth - 1, '[') + std::string(depth - 1, ']'));
  };
  const auto sized = [&](std::size_t size) {
    return pong('"' + std::string(size - pong("\"\"").size(), '[') + '"');
  };
  for (const std::string& text :
       std::vector<std::string>{nested(9), sized(4097), "", "[]", "{}", R"({"type":"dance"})",
                                R"({"type":"shot","cell":"K 5"})", R"({"type":"pong","seen":-1})",
                                encode(ClientMessage(bystanders.host.hello))}) {
    const auto [host, guest] = simulation.battle();
    simulation.say(guest, nested(8));
    simulation.say(guest, sized(4096));
    EXPECT_TRUE(guest.id);
    simulation.say(guest, text);
    EXPECT_EQ(guest.turned_away(), Why::bad_message) << text;
    EXPECT_THAT(host.games.at(0), ends(kHost, Reason::disconnected));
  }
}

TEST_F(Limit, AMoveOutOfTurnOrPlaceChangesNothing) {
  auto& [host, guest] = bystanders;
  const std::size_t heard_before = host.got.size();
  for (const Move& move : std::vector<Move>{Fire{}, Reply{}, Commit{fresh_secret()},
                                            Reveal{fresh_secret(), ""}, Forfeit{Reason::sunk}}) {
    simulation.act(guest, move);
    EXPECT_EQ(guest.last<Refusal>().kind, Why::bad_move);
  }
  EXPECT_EQ(guest.all<Refusal>().size(), 5);
  EXPECT_EQ(host.got.size(), heard_before);
}

TEST_F(Limit, MessageRate) {
  const auto [host, guest] = simulation.battle();
  const std::string pong = R"({"type":"pong","seen":0})";
  for (int i = 0; i < 1000; ++i) {
    simulation.wait(25ms);
    simulation.say(guest, pong);
  }
  int burst = 0;
  for (; guest.id && burst < 1000; ++burst) simulation.say(guest, pong);
  EXPECT_NEAR(burst, 500, 2);
  EXPECT_EQ(guest.turned_away(), Why::too_fast);
  EXPECT_THAT(host.games.at(0), ends(kHost, Reason::disconnected));
}

TEST_F(Limit, NameLength) {
  SimulatedClient& host = simulation.open();
  EXPECT_EQ(simulation.greet({.name = letters(41), .code = host.code()}).turned_away(),
            Why::bad_message);
  simulation.greet({.name = letters(40), .code = host.code()});
  EXPECT_EQ(host.player.record().players[kGuest], letters(40));
}

TEST_F(Limit, ChatLength) {
  auto& [host, guest] = bystanders;
  simulation.act(guest, Chat{letters(301)});
  EXPECT_THAT(guest.last<Refusal>().text, HasSubstr("300 characters"));
  guest.player.say(letters(301));
  simulation.settle();
  ASSERT_EQ(host.player.chat().size(), 1);
  EXPECT_EQ(host.player.chat()[0].text, letters(300));
}

TEST_F(Limit, ChatRate) {
  auto& [host, guest] = bystanders;
  for (int i = 0; i < 15; ++i) simulation.act(guest, Chat{"spam"});
  host.player.say("stop");
  simulation.wait(1s);
  simulation.act(guest, Chat{"sorry"});
  EXPECT_EQ(host.player.lines_said(), 12);
  EXPECT_EQ(guest.all<Refusal>().size(), 5);
}

TEST_F(Limit, ChatToAnAbsentPlayer) {
  const auto [host, guest] = simulation.battle();
  simulation.cut(guest);
  for (int i = 0; i < 100; ++i) {
    simulation.act(host, Chat{"hello?"});
    simulation.wait(1s);
  }
  simulation.reconnect(guest);
  EXPECT_EQ(guest.player.lines_said(), 50);
  EXPECT_TRUE(simulation.finishes({host, guest}));
}

TEST_F(Limit, TimeToGreet) {
  const SimulatedClient& shy = simulation.arrive();
  simulation.wait(9s);
  EXPECT_TRUE(shy.id);
  simulation.wait(1s);
  EXPECT_EQ(shy.turned_away(), Why::bad_message);
}

TEST_F(Limit, WrongCodes) {
  const std::string code = simulation.open().code();
  for (int i = 0; i < 60; ++i) {
    EXPECT_EQ(simulation.greet({.code = "guess"}, "192.0.2.66").turned_away(), Why::wrong_code);
  }
  EXPECT_EQ(simulation.greet({.code = code}, "192.0.2.66").turned_away(), Why::busy);
  EXPECT_EQ(simulation.meet().guest.stage(), Stage::placing);
  simulation.wait(1s);
  EXPECT_EQ(simulation.greet({.code = code}, "192.0.2.66").stage(), Stage::placing);
}

TEST_F(Limit, WrongCodesKeepNoNeighbourFromResuming) {
  const auto pair = simulation.battle();
  for (int i = 0; i < 61; ++i) simulation.greet({.code = "guess"});
  simulation.reconnect(pair.guest);
  EXPECT_TRUE(simulation.finishes(pair));
}

TEST_F(Limit, ConnectionsOfOneAddress) {
  for (int i = 0; i < 256; ++i) ASSERT_TRUE(simulation.arrive("192.0.2.66").id);
  EXPECT_EQ(simulation.arrive("192.0.2.66").turned_away(), Why::busy);
  EXPECT_EQ(simulation.open().stage(), Stage::awaiting_opponent);
}

TEST_F(Limit, RoomsOfOneAddress) {
  for (int i = 0; i < 128; ++i) ASSERT_TRUE(simulation.open({}, "192.0.2.66").id);
  SimulatedClient& last = simulation.clients.back();
  EXPECT_EQ(simulation.open({}, "192.0.2.66").turned_away(), Why::busy);
  EXPECT_EQ(simulation.open().stage(), Stage::awaiting_opponent);
  last.player.leave();
  simulation.settle();
  EXPECT_TRUE(simulation.open({}, "192.0.2.66").id);
}

TEST_F(Limit, ComputerRoomsOfOneAddressAndOfAll) {
  for (const char* origin : {"192.0.2.66", "192.0.2.67"}) {
    for (int i = 0; i < 50; ++i) ASSERT_TRUE(simulation.open({"plain"}, origin).id);
    EXPECT_EQ(simulation.open({"plain"}, origin).turned_away(), Why::busy);
  }
  EXPECT_EQ(simulation.open({"plain"}).turned_away(), Why::busy);
  EXPECT_EQ(simulation.open({}, "192.0.2.66").stage(), Stage::awaiting_opponent);
}

TEST_F(Limit, AClassOfFortyBehindOneAddressFits) {
  for (int pupil = 0; pupil < 40; ++pupil) {
    EXPECT_EQ(simulation.open({"plain"}).stage(), Stage::placing);
    EXPECT_EQ(simulation.greet({.code = "mistyped"}).turned_away(), Why::wrong_code);
    EXPECT_TRUE(simulation.arrive().id);  // A browser's spare connection.
    if (pupil % 2 == 0) {
      EXPECT_EQ(simulation.meet().guest.stage(), Stage::placing);
    }
  }
}

class SmallServer : public Limit {
 protected:
  SmallServer() : Limit({.connections = 4, .rooms = 2}) {}
};

TEST_F(SmallServer, Rooms) {
  const SimulatedClient& host = simulation.open({}, "192.0.2.2");
  EXPECT_EQ(simulation.open({}, "192.0.2.3").turned_away(), Why::busy);
  EXPECT_EQ(simulation.greet({.code = host.code()}).stage(), Stage::placing);
}

TEST_F(SmallServer, TheOldestConnectionWithoutASeatMakesWay) {
  const SimulatedClient& older = simulation.arrive();
  const SimulatedClient& newer = simulation.arrive();
  const SimulatedClient& host = simulation.open();
  EXPECT_EQ(older.turned_away(), Why::busy);
  EXPECT_TRUE(newer.id);
  EXPECT_EQ(simulation.greet({.code = host.code()}).stage(), Stage::placing);
  EXPECT_EQ(simulation.arrive().turned_away(), Why::busy);
}

}  // namespace
}  // namespace seabattle::net
