#pragma once

#include <QObject>
#include <functional>
#include <optional>

#include "gui/play/heat_map.h"
#include "online/client.h"
#include "rules/fleet_draft.h"
#include "saves/progress.h"

namespace seabattle::gui {

/// The games with one opponent, as a window plays them. It knows no widget: pages read it, and call
/// it with moves. A move at the wrong time does nothing.
class Session : public QObject {
  Q_OBJECT

 public:
  using Stage = net::Player::Stage;

  using Countdown = net::Client::Countdown;

  virtual const net::Player& player() const = 0;
  Stage stage() const { return player().stage(); }
  bool in_battle() const { return stage() >= Stage::my_turn && stage() <= Stage::their_turn; }
  const FleetDraft& draft() const { return draft_; }
  CellSet notes() const { return notes_; }
  const PerSide<int>& score() const { return score_; }

  /// The game as this player knows it.
  Record record() const;

  /// Whether a finished game goes into the score and the history.
  bool counts(const Record& game) const;

  virtual bool is_networked() const = 0;
  virtual bool is_against_computer() const = 0;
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
  /// The chat line that is being typed. It outlives the page, which a new language makes anew.
  const QString& unsent_chat() const { return unsent_chat_; }
  void type_chat(const QString& text) { unsent_chat_ = text; }
  void send_chat();

  /// Ends the session, as closing the window does.
  virtual void close() = 0;

 Q_SIGNALS:
  void changed();
  void shot_answered(seabattle::Answer answer);
  void spoken_to();

  /// Only for a game that `counts`.
  void game_ended(const seabattle::Record& record);

 protected:
  Session();

  using Action = std::function<void(net::Player&)>;

  /// Does that as the player, carries what it then has to send, and gives the games that have
  /// ended.
  virtual std::vector<Record> apply(const Action& action) = 0;

  /// Called once a change is complete, and any game that it ended has been reported.
  virtual void settled() {}

  /// Applies the action, and tells the window all that has changed.
  void publish(const Action& action = [](net::Player&) {});

  saves::Progress progress() const;
  void restore(const saves::Progress& progress);

 private:
  Record as_kept(Record game) const;
  void begin_any_new_game();
  void announce_news();

  int games_begun_ = 0;
  FleetDraft draft_;
  CellSet notes_;
  PerSide<int> score_;
  std::size_t shots_told_ = 0;
  std::size_t lines_told_ = 0;
  QString unsent_chat_;
  bool hint_is_on_ = false;
  HeatMap heat_map_;
};

}  // namespace seabattle::gui
