#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <vector>

#include "net/duel.h"

namespace seabattle::net {

/// What admits a player to each seat.
struct RoomKeys {
  PerSide<std::string> codes;
  bool guest_needs_code = true;

  static RoomKeys fresh(bool guest_needs_code);
};

/// Seats two players, puts their moves in order and times them. It does no I/O, reads no clock,
/// and learns no fleet before the end.
class Room {
 public:
  using Time = std::chrono::steady_clock::time_point;

  /// How long an answer or a reveal may take. Clients send both by themselves.
  static constexpr std::chrono::seconds kPatience{10};

  struct Mail {
    Side to;
    ServerMessage message;
  };

  explicit Room(RoomKeys keys) : keys_(std::move(keys)) {}

  Result<Side, Refusal> join(const Hello& hello);
  void receive(Side from, const Move& move, Time now);
  void leave(Side side, Time now);

  /// When `expire` should next be called.
  std::optional<Time> deadline() const { return deadline_; }
  void expire(Time now);

  /// What is to be sent since the last call.
  std::vector<Mail> take_mail();

  const std::optional<Duel>& duel() const { return duel_; }

 private:
  std::optional<Problem> accept(const Event& event, Time now);

  RoomKeys keys_;
  PerSide<std::optional<std::string>> names_;
  std::optional<Duel> duel_;
  std::optional<Time> deadline_;
  std::vector<Mail> mail_;
};

}  // namespace seabattle::net
