#include "net/simulated_server.h"

namespace seabattle::net {
namespace {

class ComputerSeat : public ::testing::Test {
 protected:
  void play_out() {
    host.place();
    for (simulation.settle(); host.fire() || simulation.think();) simulation.settle();
  }

  void play_until_it_thinks() {
    host.place();
    simulation.think();
    while (host.fire()) simulation.settle();
    ASSERT_EQ(simulation.tasks.size(), 1);
  }

  SimulatedServer simulation;
  SimulatedClient& host = simulation.open({"plain"});
};

TEST_F(ComputerSeat, PlaysTrulyAcceptsARematchAndLeavesWithItsHost) {
  EXPECT_EQ(host.code(), "");
  play_out();
  host.player.ask_rematch();
  simulation.settle();
  play_out();
  ASSERT_EQ(simulation.games.size(), 2);
  EXPECT_EQ(host.games, simulation.games);
  EXPECT_EQ(host.games[1].game, test::sample_game({test::sample_fleet(), test::other_fleet()}));
  EXPECT_EQ(host.games[1].players[kGuest], "plain");
  host.player.leave();
  simulation.settle();
  EXPECT_EQ(simulation.lobby.rooms(), 0);
}

TEST_F(ComputerSeat, AChoiceForAGameThatWasResignedIsNotUsedInTheNext) {
  simulation.tasks.at(0).work = [] { return test::sample_fleet(); };
  host.player.forfeit(Reason::resigned);
  simulation.settle();
  host.player.ask_rematch();
  simulation.settle();
  EXPECT_EQ(simulation.tasks.size(), 1);
  simulation.think();
  play_until_it_thinks();

  simulation.tasks.at(0).work = [] { return std::vector<general::Cell>{test::cell("J 9")}; };
  host.player.forfeit(Reason::resigned);
  simulation.settle();
  EXPECT_THAT(host.games.at(1), ends(kGuest, Reason::resigned));
  EXPECT_EQ(host.games[1].fleets[kGuest], test::other_fleet());
  host.player.ask_rematch();
  simulation.settle();
  play_out();
  EXPECT_EQ(host.games.at(2).game, test::sample_game({test::sample_fleet(), test::other_fleet()}));
}

TEST_F(ComputerSeat, DoesNoWorkForARoomThatHasClosed) {
  play_until_it_thinks();
  host.player.leave();
  simulation.settle();
  EXPECT_TRUE(std::holds_alternative<std::monostate>(simulation.tasks.at(0).work()));
  simulation.think();
  EXPECT_EQ(simulation.lobby.rooms() + simulation.tasks.size(), 0);
}

TEST_F(ComputerSeat, WaitsOutTheGraceForItsHost) {
  play_until_it_thinks();
  simulation.cut(host);
  simulation.think();
  simulation.wait(kGrace);
  EXPECT_THAT(simulation.games.at(0), ends(kGuest, Reason::disconnected));
  EXPECT_EQ(simulation.lobby.rooms(), 0);
}

TEST_F(ComputerSeat, AnUnknownLevelIsRefused) {
  EXPECT_EQ(simulation.open({"grandmaster"}).turned_away(), Why::bad_message);
  EXPECT_EQ(simulation.lobby.rooms(), 1);
}

}  // namespace
}  // namespace seabattle::net
