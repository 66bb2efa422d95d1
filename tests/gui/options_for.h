#pragma once

#include <gtest/gtest.h>

#include "gui/play/window_model.h"
#include "gui/waiting.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::test {

using Stage = play::Session::Stage;

/// With that folder for its files, and no pauses.
inline gui::WindowOptions options_for(const std::string& folder, const char* name = "Ann") {
  return {QString::fromStdString(folder), QString::fromUtf8(name), {"127.0.0.1", 0}, {}, {}};
}

inline const general::Position& known(const play::Session& session) {
  return session.player().duel()->game().view(session.player().seat());
}

inline play::Session& battle_the_computer(gui::WindowModel& model, Level level = Level::easy) {
  model.settings().set_level(level);
  model.play_computer();
  play::Session& session = *model.session();
  session.edit(
      [](general::FleetDraft& draft) { draft.replace(general::Fleet(sample_fleet()).ships()); });
  session.confirm();
  EXPECT_TRUE(soon([&] { return session.stage() == Stage::my_turn; }));
  return session;
}

/// In reading order, until that many are fired or the game is over.
inline void fire_shots(play::Session& session, int count = Cell::kCount) {
  for (int i = 0; i < count && !session.player().over(); ++i) {
    session.fire(known(session).open().first());
    ASSERT_TRUE(soon([&] { return session.stage() == Stage::my_turn || session.player().over(); }));
  }
}

}  // namespace seabattle::test
