// Who gets a seat.

#include "base/random.h"
#include "net/simulated_server.h"
#include "server/server.h"

namespace seabattle::net {
namespace {

TEST(Lobby, TurnsAwayAWrongCodeAnotherVersionAndAThirdPerson) {
  SimulatedServer simulation;
  const auto pair = simulation.battle();
  const std::size_t heard_before = pair.host.got.size();
  EXPECT_EQ(simulation.greet({.code = "wrong"}).turned_away(), Why::wrong_code);
  EXPECT_EQ(simulation.greet({}).turned_away(), Why::wrong_code);
  EXPECT_EQ(simulation.greet({.code = pair.host.code()}).turned_away(), Why::full);
  SimulatedClient& future = simulation.arrive();
  simulation.say(future, R"({"type":"hello","protocol":2,"name":[]})");
  EXPECT_EQ(future.turned_away(), Why::version);
  EXPECT_EQ(future.stage(), Stage::turned_away);
  EXPECT_THAT(future.player.refusal()->text,
              HasSubstr("version 1 of the protocol, and the client version 2"));
  EXPECT_EQ(pair.host.got.size(), heard_before);
  EXPECT_TRUE(simulation.finishes(pair));
}

TEST(Lobby, TheSeatOfAnAbsentGuestIsNotFree) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.meet();
  simulation.cut(guest);
  EXPECT_EQ(simulation.greet({.code = host.code()}).turned_away(), Why::full);
}

TEST(Lobby, OnlyTheHostGetsTheCodeAndTheLink) {
  ServerOptions options = standing();
  options.public_url = Invitation::parse_base("https://example.org/sea");
  SimulatedServer simulation(options);
  const auto [host, guest] = simulation.meet();
  EXPECT_EQ(host.last<Welcome>().link, "https://example.org/sea/" + host.code());
  EXPECT_TRUE(host.last<Welcome>().neutral);
  EXPECT_EQ(guest.code() + guest.last<Welcome>().link, "");
  EXPECT_NE(simulation.open().code(), host.code());
}

TEST(Messages, AClientReportsAnotherVersionAndSkipsWhatItDoesNotKnow) {
  const auto read = [](const char* text) { return *decode_server_message(text); };
  EXPECT_EQ(std::get<Refusal>(read(R"({"type":"welcome","protocol":2})")).kind, Why::version);
  SimulatedServer simulation;
  const auto pair = simulation.battle();
  pair.host.player.receive(read(R"({"type":"weather"})"));
  pair.host.player.receive(read(R"({"type":"emote","n":4})"));
  EXPECT_TRUE(simulation.finishes(pair));
}

class Knocking : public ::testing::Test {
 protected:
  SimulatedClient& knock(const std::string& name) { return simulation.greet({.name = name}); }
  const std::vector<Knock>& knocks() const { return host.player.knocks(); }

  ServerOptions options = hosting("Ann", {}, true);
  SimulatedServer simulation{options};
  SimulatedClient& host = simulation.greet({.secret = options.hosted->secret});
};

TEST_F(Knocking, TheOneAcceptedPlaysAndTheRestAreTold) {
  SimulatedClient& bob = knock("Bob");
  const SimulatedClient& eve = knock("Eve\n");
  EXPECT_EQ(bob.stage(), Stage::knocking);
  ASSERT_EQ(knocks().size(), 2);
  EXPECT_EQ(knocks()[1].name, "Eve");
  simulation.say(host, Admit{knocks()[0].id, true});
  EXPECT_EQ(eve.turned_away(), Why::full);
  EXPECT_EQ(knock("Late").turned_away(), Why::full);
  EXPECT_TRUE(knocks().empty());
  EXPECT_TRUE(simulation.finishes({host, bob}));
  EXPECT_EQ(simulation.games.at(0).players[kGuest], "Bob");
}

TEST_F(Knocking, OneDeclinedUnansweredOrGoneLeavesTheList) {
  const SimulatedClient& declined = knock("a");
  SimulatedClient& gone = knock("b");
  const SimulatedClient& unanswered = knock("c");
  const std::int64_t gone_id = knocks().at(1).id;
  simulation.say(host, Admit{knocks().at(0).id, false});
  EXPECT_EQ(declined.turned_away(), Why::declined);
  simulation.cut(gone);
  simulation.say(host, Admit{gone_id, true});
  EXPECT_EQ(knocks().size(), 1);
  simulation.wait(kGrace + kPingInterval);
  EXPECT_EQ(unanswered.turned_away(), Why::declined);
  EXPECT_TRUE(knocks().empty());
  EXPECT_EQ(host.stage(), Stage::awaiting_opponent);
}

TEST_F(Knocking, ACodeHolderWalksPast) {
  const SimulatedClient& knocker = knock("Eve");
  SimulatedClient& guest = simulation.greet({.code = options.hosted->code});
  EXPECT_EQ(knocker.turned_away(), Why::full);
  EXPECT_TRUE(simulation.finishes({host, guest}));
}

TEST_F(Knocking, NobodyAdmitsHimselfOrActsUnseated) {
  SimulatedClient& eve = knock("Eve");
  simulation.say(eve, Admit{knocks().at(0).id, true});
  EXPECT_EQ(eve.stage(), Stage::knocking);
  simulation.say(eve, R"({"type":"leave"})");
  EXPECT_EQ(eve.turned_away(), Why::bad_message);
  EXPECT_EQ(host.stage(), Stage::awaiting_opponent);
}

TEST_F(Knocking, OneWhoReconnectsIsListedOnce) {
  SimulatedClient& bob = knock("Bob");
  simulation.reconnect(bob);
  ASSERT_EQ(knocks().size(), 1);
  simulation.say(host, Admit{knocks()[0].id, true});
  EXPECT_TRUE(simulation.finishes({host, bob}));
}

TEST_F(Knocking, AHostWhoReturnsHasThePresentList) {
  SimulatedClient& first = knock("first");
  simulation.cut(host);
  simulation.cut(first);
  simulation.reconnect(host);
  EXPECT_TRUE(knocks().empty());
  simulation.cut(host);
  knock("second");
  simulation.reconnect(host);
  EXPECT_EQ(knocks().at(0).name, "second");
}

TEST_F(Knocking, OnlyEightMayAtOnce) {
  for (int i = 0; i < 8; ++i) EXPECT_EQ(knock("x").stage(), Stage::knocking);
  EXPECT_EQ(knock("x").turned_away(), Why::busy);
  EXPECT_EQ(simulation.greet({.code = options.hosted->code}).stage(), Stage::placing);
}

TEST(Lobby, ABotsServerHearsNoKnocksAndOpensNoRooms) {
  SimulatedServer simulation(hosting("bot", {}, false));
  EXPECT_EQ(simulation.greet({}).turned_away(), Why::wrong_code);
  EXPECT_EQ(simulation.open().turned_away(), Why::wrong_code);
}

/// One thing that a client, the network or time might do.
void stir(SimulatedServer& simulation, Random& random) {
  SimulatedClient& client =
      simulation.clients[random.below(static_cast<int>(simulation.clients.size()))];
  const std::string origin = "192.0.2." + std::to_string(random.below(3));
  const auto clock = random.below(2) == 0 ? std::optional(5s) : std::nullopt;
  const std::optional<HostedRoom>& hosted = simulation.lobby.options().hosted;
  const std::vector<Act> acts{Move(Commit{std::string(64, 'a')}),
                              Move(Fire{random.pick(CellSet::all())}),
                              Move(Reply{static_cast<Answer>(random.below(3))}),
                              Move(Forfeit{static_cast<Reason>(random.below(9))}),
                              Move(Reveal{std::string(64, 'a'), ""}),
                              Chat{"hi"},
                              Rematch{},
                              Leave{}};
  switch (random.below(36)) {
    case 0: simulation.open({random.below(2) == 0 ? "plain" : "", clock}, origin); break;
    case 1:
      simulation.greet({.code = client.player.welcome() ? client.code() : "wrong"}, origin);
      break;
    case 2: simulation.greet({.code = hosted && clock ? hosted->code : ""}, origin); break;
    case 3: simulation.arrive(origin); break;
    case 4: simulation.greet(client.hello, origin); break;
    case 5: simulation.cut(client); break;
    case 6: (random.below(2) == 0 ? client.deaf : client.mute) = true; break;
    case 7:
    case 8:
    case 9: simulation.reconnect(client); break;
    case 10: simulation.act(client, random.pick(acts)); break;
    case 11: simulation.say(client, Admit{random.below(8), random.below(2) == 0}); break;
    case 12:
      simulation.say(client, random.below(4) == 0 ? "?" : R"({"type":"pong","seen":1})");
      break;
    case 13: simulation.lobby.relocate(client.id.value_or(-1), origin, simulation.now); break;
    case 14: client.player.forfeit(Reason::resigned); break;
    case 15: simulation.wait(Seconds(random.below(random.below(8) == 0 ? 200 : 10))); break;
    default:
      for (SimulatedClient& each : simulation.clients) {
        each.place();
        each.fire();
        each.player.ask_rematch();
      }
      simulation.think();
  }
  simulation.settle();
}

TEST(Lobby, NoSequenceOfMessagesAndTimesBreaksItOrLeavesAnythingBehind) {
  constexpr int kSeeds = kSanitized ? 12 : 100;
  std::map<Reason, int> endings;
  for (int seed = 0; seed < kSeeds && !HasFailure(); ++seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    const Limits limits{.connections = 12,
                        .rooms = 4,
                        .computer_rooms = 2,
                        .connections_per_address = 6,
                        .rooms_per_address = 2};
    const ServerOptions options = seed % 3 == 0 ? hosting("Ann", 5s, true) : standing(limits);
    SimulatedServer simulation(options);
    options.hosted ? simulation.greet({.secret = options.hosted->secret}) : simulation.meet().host;
    for (int step = 0; step < 300; ++step) {
      stir(simulation, random);
      ASSERT_LE(simulation.lobby.connections(), options.limits.connections);
      ASSERT_LE(simulation.lobby.rooms(), options.limits.rooms);
    }
    for (SimulatedClient& client : simulation.clients) client.mute = true;
    simulation.wait(20min);
    EXPECT_EQ(simulation.lobby.rooms() + simulation.lobby.connections() + simulation.lobby.keys(),
              0);
    EXPECT_EQ(simulation.lobby.deadline(), Time::max());
    if (!options.hosted) {
      EXPECT_EQ(simulation.open({"plain"}).stage(), Stage::placing);
    }
    for (const Record& game : simulation.games) {
      EXPECT_FALSE(audit(game)) << to_json(game);
      ++endings[game.reason];
    }
  }
  for (const Reason reason : {Reason::timeout, Reason::resigned, Reason::disconnected}) {
    EXPECT_GT(endings[reason], kSeeds / 10) << kReasonNames[reason];
  }
}

}  // namespace
}  // namespace seabattle::net
