#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <variant>

#include "online/computer_seat.h"
#include "server/address_quotas.h"
#include "server/options.h"

namespace seabattle::net {

struct SeatId {
  std::int64_t room = 0;
  Side side;

  friend bool operator==(SeatId, SeatId) = default;
};

/// All the rooms of a server, the keys to their seats, and the computers in them. It does no I/O,
/// and knows seats but no connections.
class Rooms {
 public:
  struct Callbacks {
    std::function<void(SeatId, const ServerMessage&)> send;
    std::function<void(SeatId, Time)> unseat;
    std::function<void(std::int64_t room, const RuleSet&, ComputerSeat::Task)> think;
  };

  static constexpr std::int64_t kHostedRoom = 1;

  Rooms(const ServerOptions& options, AddressQuotas& quotas, Callbacks callbacks, Time now);

  /// The date of any game that starts from now on.
  void set_date(std::string date) { date_ = std::move(date); }

  /// The seat that is this secret's already.
  std::optional<SeatId> find(const std::string& secret) const;

  /// Whether that secret lost its seat by staying away, so that its player can be told as much.
  bool has_expired(const std::string& secret) const;

  bool can_resume(SeatId seat, std::int64_t seen) const;

  Result<SeatId, Refusal> open(const Hello& hello, const std::string& address, Time now);
  Result<SeatId, Refusal> join(const Hello& hello, Time now);
  /// The refusal is the one that `join` would give.
  Result<OpenInvitation, Refusal> look_up(const std::string& code) const;

  /// Whether the room is there, and has no guest.
  bool is_inviting(std::int64_t room) const;

  void attach(SeatId seat, std::int64_t seen, Time now);
  void detach(SeatId seat, Time now);
  void acknowledge(SeatId seat, std::int64_t seen);
  void note_caught_up(SeatId seat, Time now);
  void receive(SeatId seat, const Act& act, Time now);
  void evict(SeatId seat, Time now);
  void choose(std::int64_t room, const Choice& choice, Time now);

  Time deadline() const { return deadlines_.next(); }
  void expire(Time now);

  const Room::Options& terms(std::int64_t room) const { return rooms_.at(room).room.options(); }
  std::int64_t heard(SeatId seat) const { return rooms_.at(seat.room).room.heard(seat.side); }
  std::size_t size() const { return rooms_.size(); }
  std::size_t keys() const { return by_code_.size() + by_secret_.size(); }

 private:
  struct Entry {
    Room room;
    std::string code;
    std::string address;
    PerSide<std::string> secrets;
    std::unique_ptr<ComputerSeat> computer;
  };

  const Computer* find_computer(const std::string& name) const;
  std::optional<Refusal> why_not_open(const RoomWish& wish, const std::string& address);
  std::optional<Refusal> why_not_play(const RuleSet& rules, const std::string& address, Time now);
  std::int64_t add(const HostedRoom& host, const std::string& address, Time now);
  void settle(std::int64_t id, Time now);
  void deliver(std::int64_t id, Entry& entry, Time now) const;
  void free_seat(SeatId seat, Time now);
  void remove(std::int64_t id, Time now);
  void log(std::int64_t room, const std::string& text) const;
  void log(SeatId seat, const std::string& text) const;

  const ServerOptions& options_;
  AddressQuotas& quotas_;
  Callbacks callbacks_;
  std::unordered_map<std::int64_t, Entry> rooms_;
  std::unordered_map<std::string, std::int64_t> by_code_;
  std::unordered_map<std::string, SeatId> by_secret_;
  std::deque<std::string> expired_secrets_;  ///< The latest only.
  DeadlineQueue<std::int64_t> deadlines_;
  std::int64_t next_id_ = kHostedRoom;
  std::size_t computers_ = 0;
  std::string date_;
};

}  // namespace seabattle::net
