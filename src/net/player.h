#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <vector>

#include "net/duel.h"

namespace seabattle::net {

/// One player's end of a game, without I/O. It keeps the fleet, and commits, answers and reveals by
/// itself; its owner only places, shoots and resigns. It takes nothing on the room's word that it
/// can check.
class Player {
 public:
  enum class Stage : std::uint8_t {
    joining,
    awaiting_opponent,
    placing,
    awaiting_fleet,  ///< The other is still placing.
    my_turn,
    shot_in_flight,
    their_turn,
    auditing,
    finished,
    turned_away,  ///< The connection ended before a game began.
  };

  Player(const std::string& name, const std::string& code);

  /// From the room. A message that breaks the protocol ends the game as a lost connection does.
  void receive(const ServerMessage& message);
  void lose_connection();

  // Each does nothing unless it is the time for it.
  void place(const Fleet& fleet);
  bool fire(Cell cell);
  void forfeit(Reason reason);

  /// What is to be sent since the last call.
  std::vector<ClientMessage> take_mail();

  Stage stage() const;
  bool over() const { return stage() == Stage::finished || stage() == Stage::turned_away; }
  Side seat() const { return seat_.value_or(kGuest); }
  const std::optional<Fleet>& fleet() const { return fleet_; }
  const std::optional<Duel>& duel() const { return duel_; }

  /// Why the room turned this player away, if it said.
  const std::optional<Refusal>& refusal() const { return refusal_; }

  /// The finished game, with this player's own fleet even if it was never revealed.
  Record record() const;

 private:
  bool handle(const Welcome& welcome);
  bool handle(const Start& start);
  bool handle(const Event& event);
  bool handle(const Refusal& refusal);
  static bool handle(Unknown /*message*/) { return true; }

  bool confirm(const Move& move);
  void answer_shot();
  void reveal();
  void send(const Move& move);

  std::vector<ClientMessage> mail_;
  std::deque<Move> unconfirmed_;
  std::optional<Side> seat_;
  std::optional<Duel> duel_;
  std::optional<Refusal> refusal_;
  std::optional<Fleet> fleet_;
  std::string secret_;
  std::string date_;
  bool connected_ = true;
  bool leaving_ = false;  ///< It has forfeited or revealed, and plays no further.
  bool revealed_ = false;
};

}  // namespace seabattle::net
