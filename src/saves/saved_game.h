#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "engine/level.h"
#include "rules/general/fleet.h"
#include "saves/progress.h"
#include "saves/unreadable.h"

namespace seabattle::saves {

/// An unfinished game against the computer. The player is side 0, and shoots first.
struct SavedGame {
  Level level = Level::medium;
  std::string date;
  Progress progress;
  std::optional<general::Fleet> enemy_fleet;  ///< Once the battle has begun.
  /// Both players', in order. Salvos are whole: replay `Game::shots_due` of them at a time.
  std::vector<general::Cell> shots;
  bool hinted = false;
  RuleSet rules;

  friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

std::string to_text(const SavedGame& game);
/// A game that could not go on counts as damaged.
Result<SavedGame, Unreadable> parse_saved_game(std::string_view text);

}  // namespace seabattle::saves
