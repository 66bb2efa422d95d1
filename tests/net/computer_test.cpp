#include "net/venue.h"

namespace seabattle::net {
namespace {

class ComputerSeat : public ::testing::Test {
 protected:
  void play_out() {
    host.place();
    for (venue.settle(); host.fire() || venue.think();) venue.settle();
  }

  void play_until_it_thinks() {
    host.place();
    venue.think();
    while (host.fire()) venue.settle();
    ASSERT_EQ(venue.thoughts.size(), 1);
  }

  SimulatedServer venue;
  Client& host = venue.open({"plain"});
};

TEST_F(ComputerSeat, PlaysTrulyAcceptsARematchAndLeavesWithItsHost) {
  EXPECT_EQ(host.code(), "");
  play_out();
  host.player.ask_rematch();
  venue.settle();
  play_out();
  ASSERT_EQ(venue.games.size(), 2);
  EXPECT_EQ(host.games, venue.games);
  EXPECT_EQ(host.games[1].game, test::sample_game({test::sample_fleet(), test::other_fleet()}));
  EXPECT_EQ(host.games[1].players[kGuest], "plain");
  host.player.leave();
  venue.settle();
  EXPECT_EQ(venue.lobby.rooms(), 0);
}

TEST_F(ComputerSeat, AChoiceForAGameThatWasResignedIsNotUsedInTheNext) {
  venue.thoughts.at(0).work = [] { return test::sample_fleet(); };
  host.player.forfeit(Reason::resigned);
  venue.settle();
  host.player.ask_rematch();
  venue.settle();
  EXPECT_EQ(venue.thoughts.size(), 1);
  venue.think();
  play_until_it_thinks();

  venue.thoughts.at(0).work = [] { return test::cell("J 9"); };
  host.player.forfeit(Reason::resigned);
  venue.settle();
  EXPECT_THAT(host.games.at(1), ends(kGuest, Reason::resigned));
  EXPECT_EQ(host.games[1].fleets[kGuest], test::other_fleet());
  host.player.ask_rematch();
  venue.settle();
  play_out();
  EXPECT_EQ(host.games.at(2).game, test::sample_game({test::sample_fleet(), test::other_fleet()}));
}

TEST_F(ComputerSeat, DoesNoWorkForARoomThatHasClosed) {
  play_until_it_thinks();
  host.player.leave();
  venue.settle();
  EXPECT_TRUE(std::holds_alternative<std::monostate>(venue.thoughts.at(0).work()));
  venue.think();
  EXPECT_EQ(venue.lobby.rooms() + venue.thoughts.size(), 0);
}

TEST_F(ComputerSeat, WaitsOutTheGraceForItsHost) {
  play_until_it_thinks();
  venue.cut(host);
  venue.think();
  venue.wait(kGrace);
  EXPECT_THAT(venue.games.at(0), ends(kGuest, Reason::disconnected));
  EXPECT_EQ(venue.lobby.rooms(), 0);
}

TEST_F(ComputerSeat, AnUnknownLevelIsRefused) {
  EXPECT_EQ(venue.open({"grandmaster"}).turned_away(), Why::bad_message);
  EXPECT_EQ(venue.lobby.rooms(), 1);
}

}  // namespace
}  // namespace seabattle::net
