#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "online/client.h"
#include "play/heat_map.h"
#include "rules/general/fleet_draft.h"
#include "saves/learning.h"
#include "saves/progress.h"

namespace seabattle::play {

enum class Sound : std::uint8_t { miss, hit, kill, win, lose, chat };

inline constexpr Names<Sound, 6> kSoundNames{{"miss", "hit", "kill", "win", "lose", "chat"}};

/// The games with one opponent, as a person plays them. The window and the page read it, and call
/// it with moves. A move at the wrong time does nothing.
class Session {
 public:
  using Stage = net::Player::Stage;
  using Countdown = net::Client::Countdown;

  struct Listener {
    std::function<void()> on_change;
    std::function<void(Sound)> on_sound;
    /// Only for a game that `counts`.
    std::function<void(const Record&)> on_game;
    /// With the text that would bring the session back, or an empty one if there is nothing to
    /// keep.
    std::function<void(const std::string&)> on_save;
  };

  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  virtual ~Session() = default;

  /// Call it once, when the listener is ready to hear of the session.
  void begin() { publish(); }

  /// The player whose side of the game is shown.
  virtual const net::Player& player() const = 0;
  virtual Stage stage() const { return player().stage(); }
  /// Those of the game, or of the room that is being waited in.
  RuleSet rules() const;
  bool in_battle() const { return stage() >= Stage::my_turn && stage() <= Stage::their_turn; }
  const general::FleetDraft& draft() const { return sheets_[player().seat()].draft; }
  general::CellSet notes() const { return sheets_[player().seat()].notes; }
  const PerSide<int>& score() const { return score_; }

  /// What the player knows of the enemy's field. There must be a game.
  const general::Position& known() const { return player().duel()->game().view(player().seat()); }

  /// The game as this player knows it.
  Record record() const { return as_kept(player().record()); }

  /// Whether a finished game goes into the score and the history.
  bool counts(const Record& game) const;

  /// Null unless the game goes through a server.
  virtual const net::Client* client() const { return nullptr; }
  bool is_networked() const { return client() != nullptr; }
  virtual bool is_against_computer() const;
  std::optional<Countdown> countdown() const;

  /// Only the expert on this device learns. A change holds from its next move.
  virtual void set_learning(const saves::Learning& /*learning*/) {}
  /// How many of the player's games the opponent has studied. Nothing unless it is learning.
  virtual std::optional<int> games_studied() const { return std::nullopt; }

  /// Whether two people take turns at this device.
  virtual bool is_shared() const { return false; }
  /// While the device is being passed, who is to take it. No fleet may be shown then.
  virtual std::optional<Side> next_player() const { return std::nullopt; }
  virtual void take_device() {}

  bool offers_hint() const { return in_battle() && is_against_computer() && !is_networked(); }
  bool hint_is_on() const { return hint_is_on_; }
  std::optional<general::Odds> hint() const;
  void toggle_hint();

  void edit(const std::function<void(general::FleetDraft&)>& change);
  void place_at_random();
  void place_as_the_engine();

  /// Sets the ship in hand down. Setting down the last for the first time, or having none in hand,
  /// sends the fleet into battle.
  void confirm();

  /// The rules allow a shot beside a sunk ship, but nobody means one.
  bool can_fire(general::Cell cell) const {
    return stage() == Stage::my_turn && known().open().contains(cell);
  }
  /// Under `salvo` it only aims at the cell, or takes that aim back.
  void fire(general::Cell cell);

  bool is_aiming() const { return stage() == Stage::my_turn && rules().turn() == Turn::salvo; }
  /// The cells picked for the salvo, in their order.
  const std::vector<general::Cell>& aimed() const { return sheets_[player().seat()].aimed; }
  /// How many cells are to be picked in all. It must be aiming.
  int salvo_size() const;
  bool can_fire_salvo() const { return is_aiming() && std::ssize(aimed()) == salvo_size(); }
  void fire_salvo();

  void toggle_note(general::Cell cell);
  void resign();
  void ask_rematch();
  /// False if the line cannot be taken now.
  bool say(const std::string& text);

  /// Resigns a network game and tells the other player. Any other game is saved already, and waits.
  void close();

 protected:
  Session(EngineQueue& engine, Listener listener);

  using Action = std::function<void(net::Player&)>;

  /// Does that as the player, carries what it then has to send, and gives the games that have
  /// ended.
  virtual std::vector<Record> apply(const Action& action) = 0;

  /// Called once a change is complete, and any game that it ended has been reported.
  virtual void settled() = 0;

  /// Applies the action, and tells the listener all that has changed.
  void publish(const Action& action = [](net::Player&) {});

  void save(const std::string& text);

  saves::Progress progress(Side side) const;
  /// Call it once the player has the saved game's moves.
  void restore(Side side, const saves::Progress& progress);

  bool was_hinted() const { return hinted_; }
  void mark_as_hinted() { hinted_ = true; }

 private:
  /// What one player draws that is no part of the game.
  struct Sheet {
    general::FleetDraft draft;
    general::CellSet notes;
    std::vector<general::Cell> aimed;
  };

  Record as_kept(Record game) const;
  void aim(general::Cell cell);
  void clear_sheets();
  void begin_any_new_game();
  void sound_news();
  void report(const Record& game);

  Listener listener_;
  HeatMap heat_map_;
  int games_begun_ = 0;
  PerSide<Sheet> sheets_;
  PerSide<int> score_;
  std::size_t shots_told_ = 0;
  std::size_t lines_told_ = 0;
  bool hint_is_on_ = false;
  bool hinted_ = false;
  std::optional<std::string> saved_;
};

}  // namespace seabattle::play
