#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "base/result.h"
#include "saves/progress.h"
#include "saves/unreadable.h"

namespace seabattle::saves {

/// An unfinished game of two people on one device. Side 0 places first, and shoots first.
struct SavedSharedGame {
  PerSide<std::string> players;
  std::string date;
  PerSide<Progress> progress;
  int fleets_ready = 0;
  /// Both players', in order. Salvos are whole: replay `Game::shots_due` of them at a time.
  std::vector<general::Cell> shots;
  RuleSet rules;

  friend bool operator==(const SavedSharedGame&, const SavedSharedGame&) = default;
};

std::string to_text(const SavedSharedGame& game);
/// A game that could not go on counts as damaged.
Result<SavedSharedGame, Unreadable> parse_shared_game(std::string_view text);

}  // namespace seabattle::saves
