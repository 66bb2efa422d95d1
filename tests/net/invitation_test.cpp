// How the two ends agree on the rules before a guest has the seat.

#include "net/simulated_server.h"
#include "online/client.h"

namespace seabattle::net {
namespace {

class OtherRules : public ::testing::Test {
 protected:
  const RuleSet hasbro = test::rule_set("hasbro");
  SimulatedServer simulation;
  SimulatedClient& host =
      simulation.greet({.name = "Ann", .open = RoomWish{.clock = 30s}, .rules = hasbro});
};

TEST_F(OtherRules, AGuestSeesThemFirstAndHasTheSeatOnlyOnceItNamesThem) {
  const SimulatedClient& looker = simulation.greet({.code = host.code()});
  EXPECT_EQ(looker.turned_away(), Why::version);
  EXPECT_THAT(looker.last<Refusal>().text, HasSubstr("newer version"));
  const OpenInvitation offer = looker.last<Refusal>().invitation.value();
  EXPECT_EQ(offer.host, "Ann");
  EXPECT_EQ(offer.clock, 30s);
  EXPECT_EQ(offer.rules, hasbro);

  const RuleSet salvo = test::rule_set("salvo");
  EXPECT_EQ(simulation.greet({.code = host.code(), .rules = salvo}).turned_away(),
            Why::other_rules);
  EXPECT_EQ(host.got.size(), 1);
  EXPECT_TRUE(
      simulation.finishes({host, simulation.greet({.code = host.code(), .rules = hasbro})}));
}

TEST_F(OtherRules, AClassicRoomRefusesThemAndStaysFree) {
  SimulatedClient& classic = simulation.open();
  const SimulatedClient& guest = simulation.greet({.code = classic.code(), .rules = hasbro});
  EXPECT_EQ(guest.turned_away(), Why::other_rules);
  EXPECT_EQ(guest.last<Refusal>().invitation.value().rules, RuleSet());
  EXPECT_TRUE(simulation.finishes({classic, simulation.greet({.code = classic.code()})}));
}

TEST_F(OtherRules, ASeatCannotBeResumedUnderOthers) {
  EXPECT_EQ(simulation.greet({.secret = host.hello.secret, .seen = 0}).turned_away(), Why::version);
  EXPECT_TRUE(host.id);
}

TEST_F(OtherRules, LookingForThemIsLimitedAsJoiningIs) {
  for (int i = 0; i < 60; ++i) {
    ASSERT_EQ(simulation.greet({.code = "x", .rules = hasbro}).turned_away(), Why::wrong_code);
  }
  const SimulatedClient& late = simulation.greet({.code = host.code()});
  EXPECT_EQ(late.turned_away(), Why::busy);
  EXPECT_FALSE(late.last<Refusal>().invitation);
}

TEST_F(OtherRules, ARematchKeepsThem) {
  SimulatedClient& guest = simulation.greet({.code = host.code(), .rules = hasbro});
  simulation.play_out({host, guest});
  host.player.ask_rematch();
  guest.player.ask_rematch();
  simulation.settle();
  EXPECT_TRUE(simulation.finishes({host, guest}));
  EXPECT_EQ(simulation.games.at(1).game.rules(), hasbro);
}

TEST_F(OtherRules, ThoseThatCannotBePlayedOpenNoRoom) {
  const Hello crowded{.open = RoomWish{}, .rules = test::rule_set("size=4x4")};
  EXPECT_EQ(simulation.greet(crowded).turned_away(), Why::bad_rules);
  EXPECT_THAT(simulation.clients.back().last<Refusal>().text, HasSubstr("ships"));

  SimulatedClient& stranger = simulation.arrive();
  simulation.say(stranger, R"({"type":"hello","protocol":2,"open":true,"rules":"size=99x9"})");
  EXPECT_EQ(stranger.turned_away(), Why::bad_message);
  EXPECT_THAT(stranger.last<Refusal>().text, HasSubstr("size cannot be"));
  EXPECT_EQ(simulation.lobby.rooms(), 1);
}

TEST_F(OtherRules, AnAddressCannotKeepTheServerSearching) {
  const Hello crowded{.open = RoomWish{}, .rules = test::rule_set("size=4x4")};
  for (int i = 0; i < 30; ++i) {
    ASSERT_EQ(simulation.greet(crowded, "192.0.2.9").turned_away(), Why::bad_rules);
  }
  EXPECT_EQ(simulation.greet(crowded, "192.0.2.9").turned_away(), Why::busy);
  EXPECT_EQ(simulation.greet(crowded).turned_away(), Why::bad_rules);
  for (const Preset& preset : kPresets) {
    const Hello usual{.open = RoomWish{}, .rules = test::rule_set(preset.name)};
    EXPECT_EQ(simulation.greet(usual, "192.0.2.9").stage(), Stage::awaiting_opponent)
        << preset.name;
  }
}

TEST(KnockingUnderOtherRules, ShowsThemBeforeTheHostIsAsked) {
  const RuleSet rules = test::rule_set("8x8");
  const std::string key = fresh_secret();
  SimulatedServer simulation({.hosted = HostedRoom{"Ann", key, "code", {}, true, rules}});
  SimulatedClient& host = simulation.greet({.secret = key, .rules = rules});
  const OpenInvitation offer = simulation.greet({}).last<Refusal>().invitation.value();
  EXPECT_EQ(offer.rules, rules);
  EXPECT_EQ(offer.host, "");
  EXPECT_TRUE(host.player.knocks().empty());

  SimulatedClient& guest = simulation.greet({.rules = rules});
  simulation.say(host, Admit{host.player.knocks().at(0).id, true});
  EXPECT_TRUE(simulation.finishes({host, guest}));
}

Client after_hearing(const Hello& hello, const std::vector<ServerMessage>& messages) {
  Client client(hello);
  client.connect();
  for (const ServerMessage& message : messages) client.receive(encode(message), {});
  return client;
}

Refusal offer_of(std::string_view rules) {
  return {Why::version, "", OpenInvitation{.rules = test::rule_set(rules)}};
}

TEST(Client, PassesOnAnOfferOnlyIfItCanBePlayed) {
  EXPECT_EQ(after_hearing({}, {offer_of("9x9")}).offer().value().rules, test::rule_set("9x9"));
  const Client misled = after_hearing({}, {offer_of("size=4x4")});
  EXPECT_FALSE(misled.offer());
  EXPECT_EQ(misled.end(), Client::End::not_a_game);

  Client outdated = after_hearing({}, {});
  outdated.receive(R"({"type":"refused","why":"other-rules","rules":"mines=3"})", {});
  EXPECT_FALSE(outdated.offer());
  EXPECT_EQ(outdated.player().refusal().value().kind, Why::version);
}

TEST(Client, PlaysByNoRulesButThoseThatItNamed) {
  const RuleSet hasbro = test::rule_set("hasbro");
  const Welcome right{.seat = kGuest, .rules = hasbro};
  for (const Client& client :
       {after_hearing({}, {right}), after_hearing({.rules = hasbro}, {Welcome{kGuest}}),
        after_hearing({.rules = hasbro}, {right, News{1, Start{}}}),
        after_hearing({.rules = hasbro},
                      {right, News{1, Start{.rules = test::rule_set("salvo")}}})}) {
    EXPECT_EQ(client.end(), Client::End::not_a_game);
    EXPECT_FALSE(client.player().duel());
  }
}

TEST(Messages, VersionOneHasNoneOfVersionTwosMoves) {
  const RuleSet rules = test::rule_set("salvo,size=11x11");
  for (const char* text :
       {R"({"type":"shot","cell":"K 0"})", R"({"type":"answer","answer":"kill 3"})",
        R"({"type":"salvo","cells":["A 0"]})", R"({"type":"answers","answers":["miss"]})"}) {
    EXPECT_FALSE(decode_client_message(text)) << text;
    EXPECT_TRUE(decode_client_message(text, rules)) << text;
  }
}

}  // namespace
}  // namespace seabattle::net
