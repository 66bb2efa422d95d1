#pragma once

#include <QTimer>
#include <chrono>
#include <memory>

#include "engine/engine.h"
#include "gui/play/session.h"
#include "gui/store/saved_game.h"
#include "online/room.h"

namespace seabattle::gui {

/// Games against the engine. It is the guest of a room with no sockets, so it learns of the
/// player's fleet only what a network opponent would, and is audited like one.
class ComputerSession : public Session {
  Q_OBJECT

 public:
  /// Goes on with the slot's game if it has one. `pace` is the least time before each of the
  /// computer's shots, so that a person can follow them.
  ComputerSession(Level level, const std::string& name, std::unique_ptr<SaveSlot> slot,
                  std::chrono::milliseconds pace);

  bool is_networked() const override { return false; }

  /// The game is saved already, and waits.
  void close() override {}

 protected:
  void exchange() override;
  void settled() override;

 private:
  void replay(const SavedGame& saved);
  void think();
  void stop_thinking();
  std::optional<SavedGame> unfinished_game() const;

  Level level_;
  std::unique_ptr<SaveSlot> slot_;
  net::Room room_;
  net::Player computer_;
  std::shared_ptr<Engine> engine_;  ///< A new one for each game.
  bool thinking_ = false;
  std::optional<Cell> chosen_shot_;
  QTimer pause_;
  Worker worker_;
};

}  // namespace seabattle::gui
