#pragma once

#include "online/room.h"
#include "play/session.h"
#include "saves/saved_shared_game.h"

namespace seabattle::play {

/// Games between two people who pass one device back and forth. It shows the side of whoever held
/// it last, and hides the fleets until the other has taken it.
class SharedSession : public Session {
 public:
  /// A new game is one that has only its players and its rules.
  SharedSession(const saves::SavedSharedGame& game, EngineQueue& engine, Listener listener);

  const net::Player& player() const override { return players_[holder_]; }
  Stage stage() const override;

  bool is_shared() const override { return true; }
  std::optional<Side> next_player() const override;
  void take_device() override;

 protected:
  std::vector<Record> apply(const Action& action) override;
  void settled() override { save(unfinished_game()); }

 private:
  Side player_to_act() const;
  void exchange();
  void replay(const saves::SavedSharedGame& saved);
  std::string unfinished_game() const;

  net::Room room_;
  PerSide<net::Player> players_;
  Side holder_;
  bool unclaimed_;  ///< A saved game may be opened by either player.
};

}  // namespace seabattle::play
