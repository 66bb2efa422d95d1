#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "engine/level.h"
#include "gui/store/json_file.h"
#include "platform/file_lock.h"
#include "rules/fleet.h"
#include "rules/side.h"

namespace seabattle::gui {

/// An unfinished game against the computer. The player is side 0, and shoots first.
struct SavedGame {
  Level level = Level::medium;
  std::string date;
  PerSide<int> score;
  CellSet own_ships;                 ///< Some of them only, while they are being placed.
  std::optional<Fleet> enemy_fleet;  ///< Once the battle has begun.
  std::vector<Cell> shots;
  CellSet notes;

  friend bool operator==(const SavedGame&, const SavedGame&) = default;
};

/// The file of one saved game, locked against other windows for as long as this lives.
class SaveSlot {
 public:
  static std::unique_ptr<SaveSlot> fresh(const QString& folder, const Complain& complain);

  /// The last game saved that no window is playing; null if there is none.
  static std::unique_ptr<SaveSlot> latest(const QString& folder, const Complain& complain);

  SaveSlot(const QString& path, const Complain& complain);
  SaveSlot(const SaveSlot&) = delete;
  SaveSlot& operator=(const SaveSlot&) = delete;
  ~SaveSlot();

  const std::optional<SavedGame>& game() const { return game_; }

  /// Without a game, it removes the file.
  void keep(const std::optional<SavedGame>& game);

 private:
  JsonFile file_;
  platform::FileLock lock_;
  std::optional<SavedGame> game_;
};

}  // namespace seabattle::gui
