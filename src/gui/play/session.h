#pragma once

#include <QDeadlineTimer>
#include <QObject>
#include <functional>
#include <optional>

#include "gui/play/heat_map.h"
#include "online/player.h"
#include "rules/fleet_draft.h"

namespace seabattle::gui {

/// The games with one opponent, as a window plays them. It knows no widget: pages read it, and call
/// it with moves. A move at the wrong time does nothing.
class Session : public QObject {
  Q_OBJECT

 public:
  using Stage = net::Player::Stage;

  /// What is being waited for in a network game, and until when.
  struct Countdown {
    enum class Kind : std::uint8_t { own_return, their_return, own_clock, their_clock };
    Kind kind;
    QDeadlineTimer end;
  };

  const net::Player& player() const { return player_; }
  Stage stage() const { return player_.stage(); }
  bool in_battle() const { return stage() >= Stage::my_turn && stage() <= Stage::their_turn; }
  const FleetDraft& draft() const { return draft_; }
  CellSet notes() const { return notes_; }
  const PerSide<int>& score() const { return score_; }

  /// The game as this player knows it.
  Record record() const;

  virtual bool is_networked() const = 0;
  virtual std::optional<Countdown> countdown() const { return std::nullopt; }

  /// Never in a network game.
  bool hint_is_on() const { return hint_is_on_; }
  std::optional<Heat> hint();
  void toggle_hint();

  void edit(const std::function<void(FleetDraft&)>& change);
  void place_at_random();
  void place_as_the_engine();

  /// Sets the ship in hand down. Setting down the last for the first time, or having none in hand,
  /// sends the fleet into battle.
  void confirm();

  void fire(Cell cell);
  void toggle_note(Cell cell);
  void resign();
  void ask_rematch();
  void say(const QString& text);

  /// Ends the session, as closing the window does.
  virtual void close() = 0;

 Q_SIGNALS:
  void changed();
  void shot_answered(seabattle::Answer answer);
  void spoken_to();

  /// Only for a game in which a shot was fired.
  void game_ended(const seabattle::Record& record);

 protected:
  Session();

  /// Carries what the player has to send.
  virtual void exchange() = 0;

  /// Called once a change is complete, and any game that it ended has been reported.
  virtual void settled() {}

  void take_in(const net::ServerMessage& message);
  void publish();

  net::Player& own_player() { return player_; }
  void restore(std::span<const Ship> ships, CellSet notes, const PerSide<int>& score);

 private:
  net::Player player_;
  FleetDraft draft_;
  CellSet notes_;
  PerSide<int> score_;
  std::size_t shots_told_ = 0;
  std::size_t lines_told_ = 0;
  bool hint_is_on_ = false;
  HeatMap heat_map_;
};

}  // namespace seabattle::gui
