#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <string>
#include <unordered_map>
#include <variant>

#include "online/player.h"
#include "online/room.h"
#include "online/strategy.h"
#include "server/address_quotas.h"
#include "transport/address.h"

namespace seabattle::net {

/// The one room of a server that runs inside its host's program.
struct HostedRoom {
  std::string name;
  std::string secret;
  std::string code;
  std::optional<Seconds> clock;
  bool hears_knocks = false;  ///< A person can accept a guest who has no code; a bot cannot.
};

struct ServerOptions {
  std::optional<HostedRoom> hosted;  ///< Without it, anybody may open a room.
  std::optional<Invitation> public_url;
  Seconds grace = kGrace;
  Limits limits;
  Computers computers;

  // Both are called on the server's thread.
  std::function<void(const std::string&)> on_log;
  std::function<void(const Record&)> on_game;
};

struct SeatId {
  std::int64_t room = 0;
  Side side;
};

/// A computer's choice, to be made on another thread and given back with `Rooms::choose`. It is
/// empty if its game ended before its turn came.
using Choice = std::variant<std::monostate, Fleet, Cell>;

/// All the rooms of a server, the keys to their seats, and the computers in them. It does no I/O,
/// and knows seats but no connections.
class Rooms {
 public:
  struct Callbacks {
    std::function<void(SeatId, const ServerMessage&)> send;
    std::function<void(SeatId, Time)> unseat;
    std::function<void(std::int64_t room, std::function<Choice()>)> think;
  };

  static constexpr std::int64_t kHostedRoom = 1;

  Rooms(const ServerOptions& options, AddressQuotas& quotas, Callbacks callbacks, Time now);

  /// The seat that is this secret's already.
  std::optional<SeatId> find(const std::string& secret) const;

  /// Whether that secret lost its seat by staying away, so that its player can be told as much.
  bool has_expired(const std::string& secret) const;

  bool can_resume(SeatId seat, std::int64_t seen) const;

  Result<SeatId, Refusal> open(const Hello& hello, const std::string& origin, Time now);
  Result<SeatId, Refusal> join(const Hello& hello, Time now);

  /// Whether the room is there, and has no guest.
  bool is_inviting(std::int64_t room) const;

  void attach(SeatId seat, std::int64_t seen, Time now);
  void detach(SeatId seat, Time now);
  void acknowledge(SeatId seat, std::int64_t seen);
  void receive(SeatId seat, const Act& act, Time now);
  void evict(SeatId seat, Time now);
  void choose(std::int64_t room, const Choice& choice, Time now);

  Time deadline() const { return deadlines_.next(); }
  void expire(Time now);

  std::int64_t heard(SeatId seat) const { return rooms_.at(seat.room).room.heard(seat.side); }
  std::size_t size() const { return rooms_.size(); }
  std::size_t keys() const { return by_code_.size() + by_secret_.size(); }

 private:
  /// It plays through the room like any guest, and so never sees the other's fleet.
  struct Computer {
    std::string level;
    Player player;
    std::shared_ptr<Strategy> mind;
    bool thinking = false;
    bool stale = false;  ///< What it is thinking of is a game that has ended.
  };

  struct Entry {
    Room room;
    std::string code;
    std::string origin;
    PerSide<std::string> secrets;  ///< Empty once the seat is given up.
    std::unique_ptr<Computer> computer;
  };

  std::optional<Refusal> why_not_open(const RoomWish& wish, const std::string& origin);
  std::int64_t add(const HostedRoom& host, const std::string& origin, Time now);
  void settle(std::int64_t id, Time now);
  bool deliver(std::int64_t id, Entry& entry, Time now) const;
  void prompt(std::int64_t id, Computer& computer);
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
};

}  // namespace seabattle::net
