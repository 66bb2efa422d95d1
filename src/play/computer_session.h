#pragma once

#include <chrono>

#include "online/computer_seat.h"
#include "play/session.h"
#include "saves/saved_game.h"

namespace seabattle::play {

/// The least time before each of the computer's shots, so that a person can follow them.
inline constexpr std::chrono::milliseconds kUsualPace{650};

/// Games against the engine, in a room with no sockets.
class ComputerSession : public Session {
 public:
  /// A new game is one that has only its level and its rules.
  ComputerSession(const saves::SavedGame& game, const std::string& name,
                  std::chrono::milliseconds pace, EngineQueue& engine, Listener listener);

  const net::Player& player() const override { return player_; }
  bool is_against_computer() const override { return true; }
  void set_learning(const saves::Learning& learning) override;
  std::optional<int> games_studied() const override { return games_studied_; }

 protected:
  std::vector<Record> apply(const Action& action) override;
  void settled() override;

 private:
  void exchange();
  void replay(const saves::SavedGame& saved);
  void study();
  void think();
  std::string unfinished_game() const;

  Level level_;
  std::chrono::milliseconds pace_;
  net::Room room_;
  net::Player player_;
  net::ComputerSeat computer_;
  saves::Learning learning_;
  std::optional<int> studied_for_;  ///< The game, as `Player::games_begun` counts them.
  std::optional<int> games_studied_;
  EngineCaller engine_;
};

}  // namespace seabattle::play
