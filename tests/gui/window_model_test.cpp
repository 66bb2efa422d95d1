// Games against the computer, and reviews, with no widget.

#include <gmock/gmock.h>

#include "gui/options_for.h"
#include "gui/play/speech.h"
#include "gui/system/languages.h"
#include "play/commentary.h"
#include "play/wording.h"
#include "record/audit.h"
#include "record/record_json.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class WindowModelTest : public ::testing::Test {
 protected:
  std::vector<Record> history() const {
    return gui::History::read({QString::fromStdString(scratch / "data/history.jsonl")}).games;
  }

  gui::Language english{QStringLiteral("en")};
  Scratch scratch;
  gui::WindowModel model{options_for(scratch / "data")};
};

TEST_F(WindowModelTest, EveryLevelFiresLegallyAndItsGameGoesToTheHistory) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    play::Session& session = battle_the_computer(model, level);
    EXPECT_TRUE(play::enemy_field(session).ships.empty());
    fire_shots(session);
    const Record game = history().back();
    EXPECT_EQ(game, session.record());
    EXPECT_EQ(game.players[Side(1)], kLevelNames[level]);
    EXPECT_EQ(game.reason, Reason::sunk);
    EXPECT_FALSE(audit(game));
    EXPECT_EQ(play::enemy_field(session).ships.size(), 10U);

    general::Position seen;
    for (const general::Shot& shot : game.game.shots()) {
      if (shot.shooter != Side(1)) continue;
      ASSERT_TRUE(seen.open().contains(shot.cell)) << to_json(game);
      seen.record(shot.cell, shot.answer);
    }
  }
  EXPECT_EQ(history().size(), 4U);
  EXPECT_FALSE(model.has_unfinished_game());
}

TEST_F(WindowModelTest, TheComputerNeverThinksInsideTheMoveThatPassesItTheTurn) {
  play::Session& session = battle_the_computer(model, Level::hard);
  while (session.stage() == Stage::my_turn) session.fire(known(session).open().first());
  EXPECT_EQ(session.stage(), Stage::their_turn);
  EXPECT_TRUE(play::own_field(session).shots.fired().empty());

  // Its thought, when it comes, is for a game that has ended.
  session.resign();
  session.ask_rematch();
  session.place_at_random();
  session.confirm();
  ASSERT_TRUE(soon([&] { return session.stage() == Stage::my_turn; }));
  EXPECT_TRUE(session.record().game.shots().empty());
}

TEST_F(WindowModelTest, ARematchKeepsTheScoreAndNothingElse) {
  play::Session& session = battle_the_computer(model);
  session.toggle_note(cell("J 9"));
  session.toggle_hint();
  fire_shots(session, 3);
  session.resign();
  const general::Fleet old_enemy = session.record().fleets[Side(1)].value();
  session.ask_rematch();
  EXPECT_EQ(session.stage(), Stage::placing);
  EXPECT_EQ(session.score(), (PerSide<int>{0, 1}));
  EXPECT_TRUE(session.draft().placed().empty() && session.notes().empty());
  EXPECT_FALSE(session.hint_is_on() || session.draft().can_undo());

  session.place_as_the_engine();
  session.confirm();
  ASSERT_TRUE(soon([&] { return session.stage() == Stage::my_turn; }));
  EXPECT_EQ(known(session), general::Position());
  fire_shots(session, 1);
  session.resign();
  EXPECT_NE(session.record().fleets[Side(1)], old_enemy);
  EXPECT_EQ(session.score(), (PerSide<int>{0, 2}));
}

TEST_F(WindowModelTest, MovesAtTheWrongTimeDoNothing) {
  model.play_computer();
  play::Session& session = *model.session();
  session.fire(general::Cell());
  session.toggle_note(general::Cell());
  session.toggle_hint();
  session.ask_rematch();
  session.place_at_random();
  session.place_at_random();
  session.edit(&general::FleetDraft::turn);
  session.edit([](general::FleetDraft& draft) { draft.move_by(1, 1); });
  EXPECT_EQ(session.stage(), Stage::placing);
  EXPECT_EQ(session.draft().placed().size(), 10U);
  EXPECT_FALSE(session.draft().in_hand() || session.hint_is_on());
  EXPECT_TRUE(session.notes().empty());

  session.confirm();
  const general::Fleet fleet = session.player().fleet().value();
  session.place_at_random();
  session.edit(&general::FleetDraft::undo);
  EXPECT_EQ(session.draft().fleet(), fleet);
}

TEST_F(WindowModelTest, ShipsThatLeaveNoRoomAreSaidSoAndUndone) {
  model.play_computer();
  play::Session& session = *model.session();
  session.edit([](general::FleetDraft& draft) {
    draft.replace(
        *general::find_ships({}, cells({"G 3", "H 3", "I 3", "A 3", "A 4", "A 5", "D 2", "D 3",
                                        "H 8", "I 8", "G 5", "H 5", "E 8", "B 7", "B 0", "G 0"})));
  });
  ASSERT_EQ(session.draft().in_hand().value().length(), 4);
  EXPECT_THAT(gui::say(play::remark(session)).toStdString(), HasSubstr("No room is left"));
  session.edit(&general::FleetDraft::undo);
  EXPECT_EQ(gui::say(play::remark(session)).toStdString(), "Ship 1 of 10.");
}

TEST_F(WindowModelTest, TheHintIsTheExactHeatMapOfWhatThePlayerKnows) {
  play::Session& session = battle_the_computer(model);
  fire_shots(session, 6);
  EXPECT_FALSE(play::enemy_field(session).heat);
  session.toggle_hint();
  ASSERT_TRUE(soon([&] { return session.hint().has_value(); }));
  general::Solver solver;
  const general::Counts counts = solver.counts(known(session)).value();
  for (const general::Cell cell : known(session).open()) {
    const double exact =
        static_cast<double>(counts.cells[cell]) / static_cast<double>(counts.fleets);
    EXPECT_NEAR((*play::enemy_field(session).heat)[cell], exact, 1e-4);
  }
  EXPECT_FALSE(play::enemy_field(session).likeliest.empty());
}

TEST_F(WindowModelTest, AReviewJudgesEachShotAndBothFleets) {
  const PerSide<general::Fleet> fleets{sample_fleet(), other_fleet()};
  model.review({.players = {"Ann", "hard"},
                .fleets = {fleets[Side(0)], fleets[Side(1)]},
                .game = sample_game(fleets[Side(0)], fleets[Side(1)]),
                .winner = Side(0)});
  play::Review& review = *model.review();
  ASSERT_TRUE(soon([&] { return review.misses_to_sink(Side(1)).has_value(); }));
  EXPECT_FALSE(review.fault());
  EXPECT_EQ(gui::say(play::shot_commentary(review)).toStdString(),
            "Shot 1 of 187. Ann: A1, hit.\nIts chance was 24%. The best was C1, with 26%.");

  review.go_to_next_wasted();
  EXPECT_THAT(gui::say(play::shot_commentary(review)).toStdString(), HasSubstr("Wasted"));
  const general::Shot& shot = review.record().game.shots()[review.step() - 1];
  EXPECT_EQ(play::reviewed_field(review, shot.shooter.other()).wasted, general::CellSet{shot.cell});
  EXPECT_THAT(gui::say_each(play::appraisal(review, Side(0))).join(u'|').toStdString(),
              ::testing::StartsWith(
                  "94 shots, 31 wasted|Skill: 34% of the best chances|Luck: +0.7 hits|Fleet: "));
}

TEST_F(WindowModelTest, AReviewCopesWithAGameOfNoShotsAndNoFleets) {
  model.review({.players = {"a", "b"}, .winner = Side(0), .reason = Reason::crash});
  play::Review& review = *model.review();
  review.go_to(5);
  review.go_to_next_wasted();
  EXPECT_EQ(gui::say(play::shot_commentary(review)).toStdString(), "Before the first shot.");
  EXPECT_EQ(gui::say(play::appraisal(review, Side(1)).back()).toStdString(),
            "The fleet was never shown");
  EXPECT_FALSE(play::reviewed_field(review, Side(0)).heat);
}

}  // namespace
}  // namespace seabattle::test
