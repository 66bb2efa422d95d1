// What a room offers beside the game: the clock, rematches and chat.

#include "net/simulated_server.h"

namespace seabattle::net {
namespace {

TEST(Clock, AShotThatIsOverdueLosesAndNothingElseBuysTime) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(30s);
  simulation.wait(29s);
  host.fire();
  simulation.settle();
  SimulatedClient& mover = host.stage() == Stage::my_turn ? host : guest;
  for (const SimulatedClient* client : {&host, &guest}) {
    EXPECT_EQ(client->last<Clock>().seat, mover.player.seat());
    EXPECT_EQ(client->last<Clock>().left, 30s);
  }
  simulation.wait(29s);
  mover.player.say("wait");
  simulation.act(mover, Move(Reply{}));
  EXPECT_TRUE(simulation.games.empty());
  simulation.wait(1s);
  EXPECT_THAT(simulation.games.at(0), ends(mover.player.seat().other(), Reason::timeout));
  EXPECT_EQ(host.games, simulation.games);
  EXPECT_EQ(guest.games, simulation.games);
}

TEST(Clock, PlacingMayTakeTwoMinutesMore) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.meet(30s);
  host.place();
  simulation.wait(149s);
  EXPECT_TRUE(simulation.games.empty());
  simulation.wait(1s);
  EXPECT_THAT(guest.games.at(0), ends(kHost, Reason::timeout));
}

TEST(Clock, StandsStillWhileItsPlayerIsAway) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(30s);
  simulation.wait(20s);
  simulation.cut(host);
  simulation.wait(100s);
  simulation.reconnect(host);
  EXPECT_EQ(guest.last<Clock>().left, 10s);
  simulation.wait(9s);
  EXPECT_TRUE(simulation.games.empty());
  simulation.wait(1s);
  EXPECT_THAT(host.games.at(0), ends(kGuest, Reason::timeout));
}

TEST(Clock, GivesBackASilenceThatOnlyTheClientNoticed) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(10s);
  host.deaf = host.mute = true;
  simulation.wait(7s);
  simulation.reconnect(host);
  EXPECT_EQ(host.last<Clock>().left, 10s);
}

TEST(Clock, ReloadingBuysNothing) {
  for (const bool closes_first : {false, true}) {
    SimulatedServer simulation;
    const auto [host, guest] = simulation.battle(15s);
    for (int reload = 0; reload < 7; ++reload) {
      simulation.wait(2s);
      if (closes_first) simulation.cut(host);
      simulation.reconnect(host);
    }
    EXPECT_TRUE(simulation.games.empty());
    simulation.wait(1s);
    EXPECT_THAT(simulation.games.at(0), ends(kGuest, Reason::timeout));
  }
}

TEST(Clock, SilencesBuyEightSecondsATurnAtMost) {
  for (const Seconds silence : {1s, 5s, 7s}) {
    SimulatedServer simulation;
    const auto [host, guest] = simulation.battle(15s);
    const Time start = simulation.now;
    while (guest.stage() == Stage::their_turn) {
      ASSERT_LE(simulation.now - start, 15s + kSilence);
      simulation.reconnect(host);
      host.deaf = host.mute = true;
      simulation.wait(silence);
    }
    EXPECT_EQ(guest.player.record().reason, Reason::timeout);
  }
}

TEST(Clock, AShotFiredInTimeIntoADeadConnectionStands) {
  for (const Seconds outage : {2s, 30s}) {
    SimulatedServer simulation;
    const auto [host, guest] = simulation.battle(5s);
    simulation.wait(4s);
    host.deaf = host.mute = true;
    ASSERT_TRUE(host.fire());
    simulation.wait(outage);
    simulation.reconnect(host);
    EXPECT_EQ(guest.player.duel()->game().shots().size(), 1);
    EXPECT_TRUE(simulation.finishes({host, guest}));
  }
}

TEST(Clock, ALatePongToAnEarlierPingEndsNoTurn) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(5s);
  host.mute = true;
  simulation.wait(6s);
  host.mute = false;
  simulation.say(host, encode(ClientMessage(Pong{})));
  ASSERT_TRUE(host.fire());
  simulation.settle();
  EXPECT_EQ(guest.player.duel()->game().shots().size(), 1);
}

TEST(Clock, OneWhoVanishesIsDisconnectedHoweverShortTheClock) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(5s);
  host.deaf = host.mute = true;
  simulation.wait(kSilence + kGrace);
  EXPECT_THAT(simulation.games.at(0), ends(kGuest, Reason::disconnected));
}

TEST(Clock, ComingAndGoingBuysOneGraceAtMost) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(30s);
  for (int absence = 0; absence < 3; ++absence) {
    EXPECT_TRUE(simulation.games.empty());
    simulation.cut(host);
    simulation.wait(50s);
    simulation.reconnect(host);
  }
  EXPECT_THAT(host.games.at(0), ends(kGuest, Reason::disconnected));
}

TEST(Patience, AnAnswerAndThenARevealGetTwentySecondsEach) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle();
  guest.idle = true;
  host.fire();
  simulation.wait(19s);
  EXPECT_EQ(host.stage(), Stage::shot_in_flight);
  simulation.wait(20s);
  EXPECT_EQ(host.stage(), Stage::auditing);
  simulation.wait(1s);
  EXPECT_THAT(host.games.at(0), ends(kHost, Reason::timeout));
  EXPECT_EQ(guest.turned_away(), Why::gone);
}

TEST(Patience, OneWhoStaysOnAloneIsShownOut) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle();
  simulation.play_out({host, guest});
  simulation.wait(1h);
  guest.idle = true;
  host.player.leave();
  simulation.wait(19s);
  EXPECT_EQ(simulation.lobby.rooms(), 1);
  simulation.wait(1s);
  EXPECT_EQ(simulation.lobby.rooms(), 0);
}

TEST(Rematch, TakesBothAndLeavesNothingOfTheLastGame) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle(30s);
  simulation.play_out({host, guest});
  guest.player.ask_rematch();
  simulation.wait(1h);
  EXPECT_TRUE(host.player.wants_rematch(kGuest));
  EXPECT_EQ(guest.stage(), Stage::finished);
  host.player.ask_rematch();
  simulation.settle();
  for (const SimulatedClient* client : {&host, &guest}) {
    EXPECT_EQ(client->stage(), Stage::placing);
    EXPECT_FALSE(client->player.fleet());
    EXPECT_FALSE(client->player.wants_rematch(kHost) || client->player.wants_rematch(kGuest));
    EXPECT_EQ(client->player.duel()->game(), Game(kHost));
    EXPECT_EQ(client->last<Clock>().left, 150s);
  }
  EXPECT_TRUE(simulation.finishes({host, guest}));
  EXPECT_EQ(simulation.games.size(), 2);

  // The same fleet has a new secret, or the first game's reveal would give it away.
  std::set<std::string> hashes;
  for (const Act& act : host.acts) {
    if (const auto* commit = std::get_if<Commit>(std::get_if<Move>(&act)))
      hashes.insert(commit->hash);
  }
  EXPECT_EQ(hashes.size(), 2);
  host.player.ask_rematch();
  simulation.settle();
  EXPECT_EQ(host.stage(), Stage::finished);
}

TEST(Rematch, CannotBeAskedEarlyOrTwiceOrForcedByTheRoom) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle();
  simulation.act(guest, Rematch{});
  EXPECT_EQ(guest.all<Refusal>().size(), 1);
  EXPECT_TRUE(simulation.finishes({host, guest}));
  guest.player.ask_rematch();
  simulation.act(guest, Rematch{});
  EXPECT_EQ(guest.all<Refusal>().size(), 2);
  host.player.receive(News{999, Start{}});
  EXPECT_EQ(host.stage(), Stage::finished);
}

TEST(Rematch, EndsWithTheOthersLeaving) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.battle();
  simulation.play_out({host, guest});
  host.player.ask_rematch();
  guest.player.leave();
  simulation.settle();
  EXPECT_FALSE(host.player.has_company());
  EXPECT_THAT(host.player.record(), ends(kHost, Reason::sunk));
  EXPECT_EQ(simulation.lobby.rooms(), 0);
}

TEST(Chat, ReachesBothOnceInOneOrderWithControlsSpelledOut) {
  SimulatedServer simulation;
  const auto [host, guest] = simulation.meet();
  simulation.cut(guest);
  host.player.say("  привет\x1b[2J\n!  ");
  host.player.say("   ");
  guest.player.say("back");
  simulation.reconnect(guest);
  for (const SimulatedClient* client : {&host, &guest}) {
    const std::deque<Player::ChatLine>& chat = client->player.chat();
    ASSERT_EQ(chat.size(), 2);
    EXPECT_EQ(chat[0].text, "привет\\x1b[2J\\n!");
    EXPECT_EQ(chat[0].by, kHost);
    EXPECT_EQ(chat[1].by, kGuest);
  }
}

TEST(Chat, NeedsCompanyAndKeepsTheLastHundredLines) {
  SimulatedServer simulation;
  SimulatedClient& host = simulation.open();
  simulation.act(host, Chat{"anyone?"});
  EXPECT_EQ(host.last<Refusal>().kind, Why::bad_move);
  const SimulatedClient& guest = simulation.greet({.code = host.code()});
  for (int line = 1; line <= 120; ++line) {
    host.player.say(std::to_string(line));
    simulation.wait(1s);
  }
  EXPECT_EQ(guest.player.lines_said(), 120);
  EXPECT_EQ(guest.player.chat().front().text, "21");
}

}  // namespace
}  // namespace seabattle::net
