// Who gets a seat.

#include "base/random.h"
#include "net/venue.h"
#include "server/server.h"

namespace seabattle::net {
namespace {

TEST(Lobby, TurnsAwayAWrongCodeAnotherVersionAndAThirdPerson) {
  SimulatedServer venue;
  const auto pair = venue.battle();
  const std::size_t heard_before = pair.host.got.size();
  EXPECT_EQ(venue.greet({.code = "wrong"}).turned_away(), Why::wrong_code);
  EXPECT_EQ(venue.greet({}).turned_away(), Why::wrong_code);
  EXPECT_EQ(venue.greet({.code = pair.host.code()}).turned_away(), Why::full);
  Client& future = venue.arrive();
  venue.say(future, R"({"type":"hello","protocol":2,"name":[]})");
  EXPECT_EQ(future.turned_away(), Why::version);
  EXPECT_EQ(future.stage(), Stage::turned_away);
  EXPECT_THAT(future.player.refusal()->text,
              HasSubstr("version 1 of the protocol, and the client version 2"));
  EXPECT_EQ(pair.host.got.size(), heard_before);
  EXPECT_TRUE(venue.finishes(pair));
}

TEST(Lobby, TheSeatOfAnAbsentGuestIsNotFree) {
  SimulatedServer venue;
  const auto [host, guest] = venue.meet();
  venue.cut(guest);
  EXPECT_EQ(venue.greet({.code = host.code()}).turned_away(), Why::full);
}

TEST(Lobby, OnlyTheHostGetsTheCodeAndTheLink) {
  ServerOptions options = standing();
  options.public_url = Invitation::parse_base("https://example.org/sea");
  SimulatedServer venue(options);
  const auto [host, guest] = venue.meet();
  EXPECT_EQ(host.last<Welcome>().link, "https://example.org/sea/" + host.code());
  EXPECT_TRUE(host.last<Welcome>().neutral);
  EXPECT_EQ(guest.code() + guest.last<Welcome>().link, "");
  EXPECT_NE(venue.open().code(), host.code());
}

TEST(Messages, AClientReportsAnotherVersionAndSkipsWhatItDoesNotKnow) {
  const auto read = [](const char* text) { return *decode_server_message(text); };
  EXPECT_EQ(std::get<Refusal>(read(R"({"type":"welcome","protocol":2})")).kind, Why::version);
  SimulatedServer venue;
  const auto pair = venue.battle();
  pair.host.player.receive(read(R"({"type":"weather"})"));
  pair.host.player.receive(read(R"({"type":"emote","n":4})"));
  EXPECT_TRUE(venue.finishes(pair));
}

class Knocking : public ::testing::Test {
 protected:
  Client& knock(const std::string& name) { return venue.greet({.name = name}); }
  const std::vector<Knock>& knocks() const { return host.player.knocks(); }

  ServerOptions options = hosting("Ann", {}, true);
  SimulatedServer venue{options};
  Client& host = venue.greet({.secret = options.hosted->secret});
};

TEST_F(Knocking, TheOneAcceptedPlaysAndTheRestAreTold) {
  Client& bob = knock("Bob");
  const Client& eve = knock("Eve\n");
  EXPECT_EQ(bob.stage(), Stage::knocking);
  ASSERT_EQ(knocks().size(), 2);
  EXPECT_EQ(knocks()[1].name, "Eve");
  venue.say(host, Admit{knocks()[0].id, true});
  EXPECT_EQ(eve.turned_away(), Why::full);
  EXPECT_EQ(knock("Late").turned_away(), Why::full);
  EXPECT_TRUE(knocks().empty());
  EXPECT_TRUE(venue.finishes({host, bob}));
  EXPECT_EQ(venue.games.at(0).players[kGuest], "Bob");
}

TEST_F(Knocking, OneDeclinedUnansweredOrGoneLeavesTheList) {
  const Client& declined = knock("a");
  Client& gone = knock("b");
  const Client& unanswered = knock("c");
  const std::int64_t gone_id = knocks().at(1).id;
  venue.say(host, Admit{knocks().at(0).id, false});
  EXPECT_EQ(declined.turned_away(), Why::declined);
  venue.cut(gone);
  venue.say(host, Admit{gone_id, true});
  EXPECT_EQ(knocks().size(), 1);
  venue.wait(kGrace + kPingInterval);
  EXPECT_EQ(unanswered.turned_away(), Why::declined);
  EXPECT_TRUE(knocks().empty());
  EXPECT_EQ(host.stage(), Stage::awaiting_opponent);
}

TEST_F(Knocking, ACodeHolderWalksPast) {
  const Client& knocker = knock("Eve");
  Client& guest = venue.greet({.code = options.hosted->code});
  EXPECT_EQ(knocker.turned_away(), Why::full);
  EXPECT_TRUE(venue.finishes({host, guest}));
}

TEST_F(Knocking, NobodyAdmitsHimselfOrActsUnseated) {
  Client& eve = knock("Eve");
  venue.say(eve, Admit{knocks().at(0).id, true});
  EXPECT_EQ(eve.stage(), Stage::knocking);
  venue.say(eve, R"({"type":"leave"})");
  EXPECT_EQ(eve.turned_away(), Why::bad_message);
  EXPECT_EQ(host.stage(), Stage::awaiting_opponent);
}

TEST_F(Knocking, OneWhoReconnectsIsListedOnce) {
  Client& bob = knock("Bob");
  venue.reconnect(bob);
  ASSERT_EQ(knocks().size(), 1);
  venue.say(host, Admit{knocks()[0].id, true});
  EXPECT_TRUE(venue.finishes({host, bob}));
}

TEST_F(Knocking, AHostWhoReturnsHasThePresentList) {
  Client& first = knock("first");
  venue.cut(host);
  venue.cut(first);
  venue.reconnect(host);
  EXPECT_TRUE(knocks().empty());
  venue.cut(host);
  knock("second");
  venue.reconnect(host);
  EXPECT_EQ(knocks().at(0).name, "second");
}

TEST_F(Knocking, OnlyEightMayAtOnce) {
  for (int i = 0; i < 8; ++i) EXPECT_EQ(knock("x").stage(), Stage::knocking);
  EXPECT_EQ(knock("x").turned_away(), Why::busy);
  EXPECT_EQ(venue.greet({.code = options.hosted->code}).stage(), Stage::placing);
}

TEST(Lobby, ABotsServerHearsNoKnocksAndOpensNoRooms) {
  SimulatedServer venue(hosting("bot", {}, false));
  EXPECT_EQ(venue.greet({}).turned_away(), Why::wrong_code);
  EXPECT_EQ(venue.open().turned_away(), Why::wrong_code);
}

/// One thing that a client, the network or time might do.
void stir(SimulatedServer& venue, Random& random) {
  Client& client = venue.clients[random.below(static_cast<int>(venue.clients.size()))];
  const std::string origin = "192.0.2." + std::to_string(random.below(3));
  const auto clock = random.below(2) == 0 ? std::optional(5s) : std::nullopt;
  const std::optional<HostedRoom>& hosted = venue.lobby.options().hosted;
  const std::vector<Act> acts{Move(Commit{std::string(64, 'a')}),
                              Move(Fire{random.pick(CellSet::all())}),
                              Move(Reply{static_cast<Answer>(random.below(3))}),
                              Move(Forfeit{static_cast<Reason>(random.below(9))}),
                              Move(Reveal{std::string(64, 'a'), ""}),
                              Chat{"hi"},
                              Rematch{},
                              Leave{}};
  switch (random.below(36)) {
    case 0: venue.open({random.below(2) == 0 ? "plain" : "", clock}, origin); break;
    case 1: venue.greet({.code = client.player.welcome() ? client.code() : "wrong"}, origin); break;
    case 2: venue.greet({.code = hosted && clock ? hosted->code : ""}, origin); break;
    case 3: venue.arrive(origin); break;
    case 4: venue.greet(client.hello, origin); break;
    case 5: venue.cut(client); break;
    case 6: (random.below(2) == 0 ? client.deaf : client.mute) = true; break;
    case 7:
    case 8:
    case 9: venue.reconnect(client); break;
    case 10: venue.act(client, random.pick(acts)); break;
    case 11: venue.say(client, Admit{random.below(8), random.below(2) == 0}); break;
    case 12: venue.say(client, random.below(4) == 0 ? "?" : R"({"type":"pong","seen":1})"); break;
    case 13: venue.lobby.relocate(client.id.value_or(-1), origin, venue.now); break;
    case 14: client.player.forfeit(Reason::resigned); break;
    case 15: venue.wait(Seconds(random.below(random.below(8) == 0 ? 200 : 10))); break;
    default:
      for (Client& each : venue.clients) {
        each.place();
        each.fire();
        each.player.ask_rematch();
      }
      venue.think();
  }
  venue.settle();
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
    SimulatedServer venue(options);
    options.hosted ? venue.greet({.secret = options.hosted->secret}) : venue.meet().host;
    for (int step = 0; step < 300; ++step) {
      stir(venue, random);
      ASSERT_LE(venue.lobby.connections(), options.limits.connections);
      ASSERT_LE(venue.lobby.rooms(), options.limits.rooms);
    }
    for (Client& client : venue.clients) client.mute = true;
    venue.wait(20min);
    EXPECT_EQ(venue.lobby.rooms() + venue.lobby.connections() + venue.lobby.keys(), 0);
    EXPECT_EQ(venue.lobby.deadline(), Time::max());
    if (!options.hosted) {
      EXPECT_EQ(venue.open({"plain"}).stage(), Stage::placing);
    }
    for (const Record& game : venue.games) {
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
