#pragma once

#include <QTimer>
#include <chrono>
#include <memory>

#include "gui/play/session.h"
#include "gui/store/save_slot.h"
#include "online/computer_seat.h"
#include "saves/saved_game.h"

namespace seabattle::gui {

/// Games against the engine, in a room with no sockets.
class ComputerSession : public Session {
  Q_OBJECT

 public:
  /// Goes on with `saved` if it is given. `pace` is the least time before each of the computer's
  /// shots, so that a person can follow them.
  ComputerSession(Level level, const std::string& name, std::unique_ptr<SaveSlot> slot,
                  std::chrono::milliseconds pace,
                  const std::optional<saves::SavedGame>& saved = std::nullopt);

  const net::Player& player() const override { return player_; }
  bool is_networked() const override { return false; }
  bool is_against_computer() const override { return true; }

  /// The game is saved already, and waits.
  void close() override {}

 protected:
  std::vector<Record> apply(const Action& action) override;
  void settled() override;

 private:
  void exchange();
  void replay(const saves::SavedGame& saved);
  void think();
  void play_choice();
  std::string unfinished_game() const;

  Level level_;
  std::unique_ptr<SaveSlot> slot_;
  net::Room room_;
  net::Player player_;
  net::ComputerSeat computer_;
  std::optional<net::Choice> choice_;  ///< Made, but held back by the pause.
  QTimer pause_;
  Worker worker_;
};

}  // namespace seabattle::gui
