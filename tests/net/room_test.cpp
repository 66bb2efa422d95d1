// What a room offers beside the game: the clock, rematches and chat.

#include "net/venue.h"

namespace seabattle::net {
namespace {

TEST(Clock, AShotThatIsOverdueLosesAndNothingElseBuysTime) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle(30s);
  venue.wait(29s);
  host.fire();
  venue.settle();
  Client& mover = host.stage() == Stage::my_turn ? host : guest;
  for (const Client* client : {&host, &guest}) {
    EXPECT_EQ(client->last<Clock>().seat, mover.player.seat());
    EXPECT_EQ(client->last<Clock>().left, 30s);
  }
  venue.wait(29s);
  mover.player.say("wait");
  venue.act(mover, Move(Reply{}));
  EXPECT_TRUE(venue.games.empty());
  venue.wait(1s);
  EXPECT_THAT(venue.games.at(0), ends(mover.player.seat().other(), Reason::timeout));
  EXPECT_EQ(host.games, venue.games);
  EXPECT_EQ(guest.games, venue.games);
}

TEST(Clock, PlacingMayTakeTwoMinutesMore) {
  SimulatedServer venue;
  const auto [host, guest] = venue.meet(30s);
  host.place();
  venue.wait(149s);
  EXPECT_TRUE(venue.games.empty());
  venue.wait(1s);
  EXPECT_THAT(guest.games.at(0), ends(kHost, Reason::timeout));
}

TEST(Clock, StandsStillWhileItsPlayerIsAway) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle(30s);
  venue.wait(20s);
  venue.cut(host);
  venue.wait(100s);
  venue.reconnect(host);
  EXPECT_EQ(guest.last<Clock>().left, 10s + kSilence);
  venue.wait(9s + kSilence);
  EXPECT_TRUE(venue.games.empty());
  venue.wait(1s);
  EXPECT_THAT(host.games.at(0), ends(kGuest, Reason::timeout));
}

TEST(Clock, GivesBackASilenceThatOnlyTheClientNoticed) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle(10s);
  host.deaf = host.mute = true;
  venue.wait(7s);
  venue.reconnect(host);
  EXPECT_EQ(host.last<Clock>().left, 10s);
}

TEST(Clock, ComingAndGoingBuysOneGraceAtMost) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle(30s);
  for (int absence = 0; absence < 3; ++absence) {
    EXPECT_TRUE(venue.games.empty());
    venue.cut(host);
    venue.wait(50s);
    venue.reconnect(host);
  }
  EXPECT_THAT(host.games.at(0), ends(kGuest, Reason::timeout));
}

TEST(Patience, AnAnswerAndThenARevealGetTwentySecondsEach) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  guest.idle = true;
  host.fire();
  venue.wait(19s);
  EXPECT_EQ(host.stage(), Stage::shot_in_flight);
  venue.wait(20s);
  EXPECT_EQ(host.stage(), Stage::auditing);
  venue.wait(1s);
  EXPECT_THAT(host.games.at(0), ends(kHost, Reason::timeout));
  EXPECT_EQ(guest.turned_away(), Why::gone);
}

TEST(Patience, OneWhoStaysOnAloneIsShownOut) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.play_out({host, guest});
  venue.wait(1h);
  guest.idle = true;
  host.player.leave();
  venue.wait(19s);
  EXPECT_EQ(venue.lobby.rooms(), 1);
  venue.wait(1s);
  EXPECT_EQ(venue.lobby.rooms(), 0);
}

TEST(Rematch, TakesBothAndLeavesNothingOfTheLastGame) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle(30s);
  venue.play_out({host, guest});
  guest.player.ask_rematch();
  venue.wait(1h);
  EXPECT_TRUE(host.player.wants_rematch(kGuest));
  EXPECT_EQ(guest.stage(), Stage::finished);
  host.player.ask_rematch();
  venue.settle();
  for (const Client* client : {&host, &guest}) {
    EXPECT_EQ(client->stage(), Stage::placing);
    EXPECT_FALSE(client->player.fleet());
    EXPECT_FALSE(client->player.wants_rematch(kHost) || client->player.wants_rematch(kGuest));
    EXPECT_EQ(client->player.duel()->game(), Game(kHost));
    EXPECT_EQ(client->last<Clock>().left, 150s);
  }
  EXPECT_TRUE(venue.finishes({host, guest}));
  EXPECT_EQ(venue.games.size(), 2);

  // The same fleet has a new secret, or the first game's reveal would give it away.
  std::set<std::string> hashes;
  for (const Act& act : host.acts) {
    if (const auto* commit = std::get_if<Commit>(std::get_if<Move>(&act)))
      hashes.insert(commit->hash);
  }
  EXPECT_EQ(hashes.size(), 2);
  host.player.ask_rematch();
  venue.settle();
  EXPECT_EQ(host.stage(), Stage::finished);
}

TEST(Rematch, CannotBeAskedEarlyOrTwiceOrForcedByTheRoom) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.act(guest, Rematch{});
  EXPECT_EQ(guest.all<Refusal>().size(), 1);
  EXPECT_TRUE(venue.finishes({host, guest}));
  guest.player.ask_rematch();
  venue.act(guest, Rematch{});
  EXPECT_EQ(guest.all<Refusal>().size(), 2);
  host.player.receive(News{999, Start{}});
  EXPECT_EQ(host.stage(), Stage::finished);
}

TEST(Rematch, EndsWithTheOthersLeaving) {
  SimulatedServer venue;
  const auto [host, guest] = venue.battle();
  venue.play_out({host, guest});
  host.player.ask_rematch();
  guest.player.leave();
  venue.settle();
  EXPECT_FALSE(host.player.has_company());
  EXPECT_THAT(host.player.record(), ends(kHost, Reason::sunk));
  EXPECT_EQ(venue.lobby.rooms(), 0);
}

TEST(Chat, ReachesBothOnceInOneOrderWithControlsSpelledOut) {
  SimulatedServer venue;
  const auto [host, guest] = venue.meet();
  venue.cut(guest);
  host.player.say("  привет\x1b[2J\n!  ");
  host.player.say("   ");
  guest.player.say("back");
  venue.reconnect(guest);
  for (const Client* client : {&host, &guest}) {
    const std::deque<Player::Line>& chat = client->player.chat();
    ASSERT_EQ(chat.size(), 2);
    EXPECT_EQ(chat[0].text, "привет\\x1b[2J\\n!");
    EXPECT_EQ(chat[0].by, kHost);
    EXPECT_EQ(chat[1].by, kGuest);
  }
}

TEST(Chat, NeedsCompanyAndKeepsTheLastHundredLines) {
  SimulatedServer venue;
  Client& host = venue.open();
  venue.act(host, Chat{"anyone?"});
  EXPECT_EQ(host.last<Refusal>().kind, Why::bad_move);
  const Client& guest = venue.greet({.code = host.code()});
  for (int line = 1; line <= 120; ++line) {
    host.player.say(std::to_string(line));
    venue.wait(1s);
  }
  EXPECT_EQ(guest.player.lines_said(), 120);
  EXPECT_EQ(guest.player.chat().front().text, "21");
}

}  // namespace
}  // namespace seabattle::net
