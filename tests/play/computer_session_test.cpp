#include "play/computer_session.h"

#include <gmock/gmock.h>

#include "play/field_state.h"
#include "play/session_log.h"
#include "play/stepped_engine.h"
#include "record/record_json.h"
#include "support/samples.h"

namespace seabattle::play {
namespace {

class AgainstComputer : public ::testing::Test {
 protected:
  AgainstComputer() {
    const general::Fleet own = test::sample_fleet();
    open({.level = Level::easy,
          .progress = {.ships = {own.ships().begin(), own.ships().end()}},
          .enemy_fleet = test::other_fleet()});
  }

  void open(const saves::SavedGame& game) {
    session.emplace(game, "Ann", kUsualPace, engine, log.listener());
    session->begin();
  }

  void sink(const general::Fleet& fleet) {
    for (const general::Cell cell : fleet.cells()) session->fire(cell);
  }

  SteppedEngine engine;
  SessionLog log;
  std::optional<ComputerSession> session;
};

TEST_F(AgainstComputer, AWinWithoutTheHintIsNotMarked) {
  sink(test::other_fleet());
  ASSERT_EQ(log.games.size(), 1U);
  EXPECT_EQ(log.games[0].winner, log.games[0].keeper);
  EXPECT_THAT(to_json(log.games[0]), ::testing::Not(::testing::HasSubstr("help")));
  EXPECT_EQ(log.saved, "");
}

TEST_F(AgainstComputer, OneLookAtTheHintMarksTheGameEvenAfterARestart) {
  session->toggle_hint();
  engine.settle();
  EXPECT_EQ(enemy_field(*session).likeliest,
            test::cells({"C 0", "H 0", "A 2", "J 2", "A 7", "J 7", "C 9", "H 9"}));
  session->toggle_hint();
  EXPECT_EQ(enemy_field(*session).heat, std::nullopt);

  open(*saves::parse_saved_game(log.saved));
  sink(test::other_fleet());
  const std::string line = to_json(log.games.at(0));
  EXPECT_THAT(line, ::testing::HasSubstr(R"("help":"hint")"));
  EXPECT_TRUE(parse_record(line)->hinted);

  session->ask_rematch();
  EXPECT_EQ(session->stage(), Session::Stage::placing);
  EXPECT_FALSE(session->record().hinted);
}

TEST_F(AgainstComputer, ClosedWhileTheComputerThinksItShootsOnceOnReopening) {
  session->fire(test::cell("B 0"));
  open(*saves::parse_saved_game(log.saved));
  ASSERT_TRUE(engine.step());  // The answer for the closed session.
  EXPECT_EQ(session->record().game.shots().size(), 1U);
  engine.settle();
  EXPECT_EQ(session->stage(), Session::Stage::my_turn);
  EXPECT_EQ(session->record().game.misses(net::kGuest), 1);
  EXPECT_EQ(saves::parse_saved_game(log.saved)->shots.size(),
            session->record().game.shots().size());
}

TEST_F(AgainstComputer, AShotChosenForTheLastGameIsNotFiredInTheRematch) {
  session->fire(test::cell("B 0"));
  session->resign();
  session->ask_rematch();
  place(*session, test::sample_fleet());
  engine.settle();
  EXPECT_EQ(session->stage(), Session::Stage::my_turn);
  EXPECT_TRUE(session->record().game.shots().empty());
  EXPECT_EQ(session->score(), (PerSide<int>{0, 1}));
}

}  // namespace
}  // namespace seabattle::play
