#include "net/venue.h"

namespace seabattle::net {
namespace {

TEST(Resuming, NothingIsLostOrDoubledWhicheverWayEachShotIsCut) {
  for (const auto lost : {&Client::deaf, &Client::mute}) {
    for (const bool noticed : {false, true}) {
      SimulatedServer venue;
      const auto [host, guest] = venue.battle();
      for (int shot = 0; host.fire() || guest.fire(); ++shot) {
        Client& unlucky = shot % 3 == 0 ? host : guest;
        unlucky.*lost = true;
        venue.wait(1s);
        if (noticed) venue.cut(unlucky);
        venue.reconnect(unlucky);
      }
      ASSERT_EQ(venue.games.size(), 1);
      EXPECT_EQ(venue.games[0].game,
                test::sample_game({test::sample_fleet(), test::other_fleet()}));
      EXPECT_EQ(host.games, venue.games);
      EXPECT_EQ(guest.games, venue.games);
      EXPECT_TRUE(host.all<Refusal>().empty() && guest.all<Refusal>().empty());
    }
  }
}

TEST(Resuming, ALostWelcomeOpensNoSecondRoom) {
  SimulatedServer venue;
  Client& first = venue.open();
  const Client& again = venue.greet({.secret = first.hello.secret, .open = RoomWish{}});
  EXPECT_EQ(again.code(), first.code());
  EXPECT_EQ(venue.lobby.rooms(), 1);
}

TEST(Resuming, ANewerConnectionTakesTheSeatUnnoticedByTheOther) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  const Client& newer = venue.greet(guest.hello);
  EXPECT_EQ(guest.turned_away(), Why::replaced);
  EXPECT_EQ(newer.last<Welcome>().seat, kGuest);
  EXPECT_EQ(newer.last<Welcome>().heard, 1);
  EXPECT_TRUE(host.all<Presence>().empty());
  EXPECT_EQ(venue.lobby.connections(), 2);
}

TEST(Resuming, NewsThatNeverWasOrIsForgottenIsRefusedAndCostsNoSeat) {
  SimulatedServer venue;
  const auto pair = venue.battle();
  venue.wait(kPingInterval);
  for (const int seen : {0, 99}) {
    EXPECT_EQ(venue.greet({.secret = pair.host.hello.secret, .seen = seen}).turned_away(),
              Why::gone);
  }
  EXPECT_EQ(venue.greet({.code = pair.host.code(), .seen = 0}).turned_away(), Why::gone);
  EXPECT_TRUE(venue.finishes(pair));
}

TEST(Presence, SilenceIsNoticedWithinTenSecondsAndThinkingNever) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.wait(1h);
  EXPECT_TRUE(host.all<Presence>().empty());
  guest.deaf = guest.mute = true;
  venue.wait(10s);
  EXPECT_EQ(host.last<Presence>().awaited_for, kGrace);
  venue.reconnect(guest);
  EXPECT_FALSE(host.last<Presence>().awaited_for);
  EXPECT_TRUE(venue.finishes({host, guest}));
}

TEST(Presence, OneWhoReturnsLearnsWhereTheOtherIs) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.cut(host);
  venue.cut(guest);
  venue.wait(20s);
  venue.reconnect(host);
  EXPECT_EQ(host.last<Presence>().awaited_for, kGrace - 20s);
  venue.cut(host);
  venue.reconnect(guest);
  venue.reconnect(host);
  EXPECT_FALSE(host.last<Presence>().awaited_for);
  EXPECT_FALSE(guest.last<Presence>().awaited_for);
}

TEST(Grace, TheAbsentPlayerLosesAtItsEndAndNoSooner) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.cut(guest);
  host.fire();
  venue.wait(kGrace - 1s);
  venue.reconnect(guest);
  EXPECT_EQ(host.player.duel()->game().shots().size(), 1);
  venue.cut(guest);
  venue.wait(kGrace - 1s);
  EXPECT_TRUE(venue.games.empty());
  venue.wait(1s);
  EXPECT_THAT(host.games.at(0), ends(kHost, Reason::disconnected));
  EXPECT_EQ(host.games, venue.games);
  venue.reconnect(guest);
  EXPECT_EQ(guest.turned_away(), Why::expired);
  EXPECT_THAT(guest.games.at(0), ends(kHost, Reason::disconnected));
  EXPECT_EQ(venue.lobby.rooms(), 0);
}

TEST(Grace, NobodyWinsIfBothVanish) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.cut(host);
  venue.wait(10s);
  venue.cut(guest);
  venue.wait(kGrace);
  EXPECT_THAT(venue.games.at(0), ends(std::nullopt, Reason::disconnected));
}

TEST(Grace, LeavingOnPurposeEndsTheGameAtOnce) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  guest.player.leave();
  venue.settle();
  EXPECT_THAT(host.games.at(0), ends(kHost, Reason::resigned));
  EXPECT_THAT(guest.games.at(0), ends(kHost, Reason::resigned));
  EXPECT_EQ(venue.lobby.rooms() + venue.lobby.connections(), 0);
}

TEST(Grace, OneWhoWasAwayAtTheEndStillLearnsIt) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.cut(guest);
  host.player.leave();
  venue.wait(kGrace - 1s);
  venue.reconnect(guest);
  EXPECT_THAT(guest.games.at(0), ends(kGuest, Reason::resigned));
  EXPECT_EQ(guest.games, venue.games);
}

TEST(Grace, AnInvitingHostHasFifteenMinutesAndThenAWholeGrace) {
  SimulatedServer venue;
  Client& awaited = venue.open();
  Client& forgotten = venue.open();
  venue.cut(awaited);
  venue.cut(forgotten);
  venue.wait(15min - 1s);
  Client& guest = venue.greet({.code = awaited.code()});
  EXPECT_EQ(guest.last<Presence>().awaited_for, kGrace);
  venue.wait(1s);
  EXPECT_EQ(venue.greet({.code = forgotten.code()}).turned_away(), Why::wrong_code);
  venue.wait(kGrace - 2s);
  venue.reconnect(awaited);
  EXPECT_TRUE(venue.finishes({awaited, guest}));
}

TEST(LostServer, AHostedOneIsItsHostsFault) {
  for (const bool out_of_reach : {false, true}) {
    SimulatedServer venue({.hosted = HostedRoom{"Ann", std::string(64, 'a'), "code"}});
    venue.greet({.secret = std::string(64, 'a')});
    Client& guest = venue.greet({.code = "code"});
    guest.player.lose_server(out_of_reach);
    EXPECT_THAT(guest.player.record(), ends(kGuest, Reason::disconnected));
  }
}

TEST(LostServer, ANeutralOneOutOfReachIsThePlayersOwnFault) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  guest.player.lose_server(true);
  EXPECT_THAT(guest.player.record(), ends(kHost, Reason::disconnected));
}

TEST(LostServer, ANeutralOneThatStopsOrBreaksTheProtocolIsNobodys) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  guest.player.receive(News{4, Event{kGuest, Move(Fire{})}});
  venue.lobby.stop();
  venue.settle();
  EXPECT_EQ(host.turned_away(), Why::stopping);
  EXPECT_THAT(host.games.at(0), ends(std::nullopt, Reason::disconnected));
  EXPECT_THAT(guest.games.at(0), ends(std::nullopt, Reason::disconnected));
  EXPECT_TRUE(venue.games.empty());
}

}  // namespace
}  // namespace seabattle::net
