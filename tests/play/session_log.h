#pragma once

#include <string>
#include <vector>

#include "play/session.h"

namespace seabattle::play {

/// What a session has told its listener.
struct SessionLog {
  std::vector<Sound> sounds;
  std::vector<Record> games;
  std::string saved;

  Session::Listener listener() {
    return {.on_change = [] {},
            .on_sound = [this](Sound sound) { sounds.push_back(sound); },
            .on_game = [this](const Record& game) { games.push_back(game); },
            .on_save = [this](const std::string& text) { saved = text; }};
  }
};

inline void place(Session& session, const general::Fleet& fleet) {
  session.edit([&fleet](general::FleetDraft& draft) { draft.replace(fleet.ships()); });
  session.confirm();
}

}  // namespace seabattle::play
