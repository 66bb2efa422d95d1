#include "play/shared_session.h"

#include <gmock/gmock.h>

#include "play/field_state.h"
#include "play/session_log.h"
#include "play/stepped_engine.h"
#include "play/wording.h"
#include "record/audit.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::play {
namespace {

using test::cell;
using test::cells;

class SharedDevice : public ::testing::Test {
 protected:
  SharedDevice() { open({.players = {"Ann", "Bob"}}); }

  void open(const saves::SavedSharedGame& game) {
    session.emplace(game, engine, log.listener());
    session->begin();
  }

  void reopen() { open(*saves::parse_shared_game(log.saved)); }

  void begin_battle() {
    for (const general::Fleet& fleet : fleets.values) {
      place(*session, fleet);
      session->take_device();
    }
  }

  /// The cells of all the ships that either field draws.
  general::CellSet ships_shown() const {
    general::CellSet shown;
    for (const FieldState& field : {own_field(*session), enemy_field(*session)}) {
      for (const general::Ship ship : field.ships) shown |= ship.cells();
      if (field.in_hand) shown |= field.in_hand->cells();
    }
    return shown;
  }

  std::string title() const { return said(headline(*session)); }

  const PerSide<general::Fleet> fleets{test::sample_fleet(), test::other_fleet()};
  SteppedEngine engine;
  SessionLog log;
  std::optional<SharedSession> session;
};

TEST_F(SharedDevice, EachPlacesOnAnEmptyField) {
  EXPECT_EQ(title(), "Ann, place your ships");
  place(*session, fleets[net::kHost]);
  EXPECT_EQ(title(), "Pass the device. Next: Bob");
  EXPECT_EQ(said(claim_device(*session)), "I am Bob");
  EXPECT_EQ(ships_shown(), general::CellSet());

  session->take_device();
  EXPECT_EQ(title(), "Bob, place your ships");
  session->edit(&general::FleetDraft::undo);
  EXPECT_TRUE(own_field(*session).ships.empty());
  place(*session, fleets[net::kGuest]);
  EXPECT_EQ(title(), "Pass the device. Next: Ann");
  EXPECT_EQ(ships_shown(), general::CellSet());
}

TEST_F(SharedDevice, AWholeGameShowsEachOnlyTheirOwnFleet) {
  begin_battle();
  int passes = 0;
  while (session->stage() != Session::Stage::finished) {
    if (session->next_player()) {
      ASSERT_EQ(ships_shown(), general::CellSet());
      session->take_device();
      ++passes;
    }
    ASSERT_EQ(ships_shown(), fleets[session->player().seat()].cells());
    ASSERT_FALSE(session->offers_hint());
    session->fire(session->known().open().first());
  }
  ASSERT_EQ(log.games.size(), 1U);
  const Record& game = log.games[0];
  EXPECT_EQ(passes, game.game.misses(net::kHost) + game.game.misses(net::kGuest));
  EXPECT_EQ(game.reason, Reason::sunk);
  EXPECT_EQ(title(), game.players[game.winner.value()] + " won");
  EXPECT_EQ(game.keeper, std::nullopt);
  EXPECT_FALSE(audit(game));
  EXPECT_EQ(log.sounds.back(), Sound::win);
  EXPECT_EQ(log.saved, "");
}

TEST_F(SharedDevice, WhileItIsPassedNobodyCanActAndNoNoteShows) {
  begin_battle();
  session->toggle_note(cell("J 9"));
  session->fire(cell("B 0"));
  EXPECT_EQ(said(remark(*session)), "Ann: B1, miss.");
  EXPECT_EQ(enemy_field(*session).notes, general::CellSet());
  const std::string saved = log.saved;
  session->fire(cell("A 0"));
  session->toggle_note(cell("A 0"));
  session->resign();
  EXPECT_EQ(log.saved, saved);

  session->take_device();
  EXPECT_EQ(title(), "Bob, your turn");
  EXPECT_EQ(enemy_field(*session).notes, general::CellSet());
  session->fire(cell("C 0"));
  session->take_device();
  EXPECT_EQ(enemy_field(*session).notes, cells({"J 9"}));
}

TEST_F(SharedDevice, ASavedBattleOpensCoveredAndGoesOn) {
  begin_battle();
  session->fire(cell("B 0"));
  session->take_device();
  session->toggle_note(cell("J 9"));
  session->fire(cell("A 0"));
  const PerSide<FieldState> before{own_field(*session), enemy_field(*session)};
  const std::string saved = log.saved;
  log.sounds.clear();

  reopen();
  EXPECT_EQ(title(), "Pass the device. Next: Bob");
  EXPECT_EQ(ships_shown(), general::CellSet());
  EXPECT_EQ(log.saved, saved);
  session->take_device();
  EXPECT_TRUE(before == (PerSide<FieldState>{own_field(*session), enemy_field(*session)}));
  session->fire(cell("B 0"));
  EXPECT_EQ(log.sounds, std::vector{Sound::kill});
}

TEST_F(SharedDevice, HalfPlacedFleetsAreSavedAndOpenCovered) {
  EXPECT_EQ(log.saved, "");
  for (const Side side : kSides) {
    session->confirm();
    reopen();
    EXPECT_EQ(session->next_player(), side);
    EXPECT_EQ(ships_shown(), general::CellSet());
    session->take_device();
    EXPECT_EQ(session->draft().placed(),
              std::vector{general::Ship(general::Cell(), 4, Direction::across)});
    place(*session, fleets[side]);
    session->take_device();
  }
  EXPECT_EQ(title(), "Ann, your turn");
}

TEST_F(SharedDevice, OneTapStartsARematchThatKeepsOnlyTheScore) {
  begin_battle();
  session->fire(cell("B 0"));
  session->take_device();
  session->resign();
  EXPECT_EQ(title(), "Ann won");
  EXPECT_EQ(said(remark(*session)), "Bob resigned.");

  session->ask_rematch();
  EXPECT_EQ(title(), "Ann, place your ships");
  EXPECT_TRUE(session->draft().placed().empty());
  session->confirm();
  reopen();
  EXPECT_EQ(session->score(), (PerSide<int>{1, 0}));
}

TEST_F(SharedDevice, AGameOfFormat1OpensAndOneThatCannotGoOnDoesNot) {
  const saves::SavedSharedGame game = *saves::parse_shared_game(
      test::read_file(test::source_file("tests/data/formats/shared_game1.json")));
  open(game);
  session->take_device();
  EXPECT_EQ(title(), "Олена, your turn");
  EXPECT_EQ(session->player().fleet(), test::other_fleet());
  EXPECT_EQ(session->known().hits(), cells({"A 0"}));
  EXPECT_EQ(session->notes(), cells({"J 9"}));
  EXPECT_EQ(session->score(), (PerSide<int>{2, 1}));

  std::vector<saves::SavedSharedGame> damaged(3, game);
  damaged[0].shots.emplace_back(cell("A 0"));
  damaged[1].fleets_ready = 1;
  damaged[2].progress[net::kGuest].ships.pop_back();
  for (const saves::SavedSharedGame& each : damaged) {
    EXPECT_EQ(saves::parse_shared_game(saves::to_text(each)).error(), saves::Unreadable::damaged);
  }
}

}  // namespace
}  // namespace seabattle::play
