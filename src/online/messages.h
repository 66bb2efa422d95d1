#pragma once

// The network protocol. docs/network-protocol.md gives each message's JSON.

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "base/names.h"
#include "base/result.h"
#include "record/record.h"

namespace seabattle::net {

using Seconds = std::chrono::seconds;
using Time = std::chrono::steady_clock::time_point;

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kLongestMessage = 4096;
inline constexpr int kDeepestNesting = 8;
inline constexpr std::size_t kLongestName = 40;
inline constexpr std::size_t kLongestChat = 300;

inline constexpr Seconds kPingInterval{3};

/// Either end drops a connection on which it has heard nothing for this long.
inline constexpr Seconds kSilence{8};

/// How long a seat is kept for an absent player, unless the server says otherwise.
inline constexpr Seconds kGrace{120};

/// The same before the guest has come: a phone sleeps while its owner sends the link.
inline constexpr Seconds kInvitingTime{15 * 60};

inline constexpr Seconds kShortestClock{5};
inline constexpr Seconds kLongestWait{3600};

inline constexpr Side kHost(0);
inline constexpr Side kGuest(1);

struct Commit {
  std::string hash;
  friend bool operator==(const Commit&, const Commit&) = default;
};
struct Fire {
  general::Cell cell;
  friend bool operator==(const Fire&, const Fire&) = default;
};
struct Reply {
  Answer answer = Answer::miss;
  friend bool operator==(const Reply&, const Reply&) = default;
};
struct Forfeit {
  Reason reason = Reason::resigned;
  friend bool operator==(const Forfeit&, const Forfeit&) = default;
};
struct Reveal {
  std::string secret;
  std::string fleet;  ///< As sent: the audit decides whether it is one.
  friend bool operator==(const Reveal&, const Reveal&) = default;
};

/// A step of one game.
using Move = std::variant<Commit, Fire, Reply, Forfeit, Reveal>;

struct Chat {
  std::string text;
};
struct Rematch {};
struct Leave {};

/// All that a seated player does. Each reaches the room exactly once, across any reconnections.
using Act = std::variant<Move, Chat, Rematch, Leave>;

struct RoomWish {
  std::string computer;  ///< A level for the guest's seat; empty to invite a friend.
  std::optional<Seconds> clock;
};

struct Hello {
  std::int64_t protocol = kProtocolVersion;
  std::string name;
  std::string secret;  ///< The key to the seat, drawn by the client.
  std::string code;
  std::optional<RoomWish> open;
  std::optional<std::int64_t> seen;  ///< From a client that has had the seat before.
};

struct Pong {
  std::int64_t seen = 0;
};

/// The host's answer to a knock.
struct Admit {
  std::int64_t id = 0;
  bool yes = false;
};

using ClientMessage = std::variant<Hello, Pong, Admit, Act>;

struct Welcome {
  Side seat;
  std::int64_t heard = 0;
  Seconds grace = kGrace;
  bool neutral = false;  ///< The server is not part of the host's program.
  std::string code;      ///< For the host to pass on.
  std::string link;      ///< The same as a link, where the server knows its public address.
};

struct Start {
  PerSide<std::string> players;
  Side first;
  std::string date;
  std::optional<Seconds> clock;
};

/// An act that the room accepted.
struct Event {
  Side by;
  Act act;
};

/// A message of a type that a later version added. Clients skip it.
struct Unknown {};

/// What both players get exactly once, in the same order.
struct News {
  std::int64_t number = 0;
  std::variant<Start, Event, Unknown> item;
};

struct Ping {
  std::int64_t heard = 0;
};

/// Of the other player.
struct Presence {
  std::optional<Seconds> awaited_for;  ///< Nothing while that player is there.
};

struct Clock {
  Side seat;
  Seconds left{};
};

struct Knocked {};
struct Knock {
  std::int64_t id = 0;
  std::string name;
};
struct Knocks {
  std::vector<Knock> guests;
};

struct Refusal {
  /// Only `bad_move` leaves the connection open. `other` stands for any that a later version adds.
  enum class Kind : std::uint8_t {
    version,
    wrong_code,
    full,
    declined,
    busy,
    gone,
    expired,
    replaced,
    stopping,
    bad_message,
    too_fast,
    bad_move,
    other,
  };
  Kind kind = Kind::other;
  std::string text;
};

inline constexpr Names<Refusal::Kind, 13> kRefusalNames{
    {"version", "wrong-code", "full", "declined", "busy", "gone", "expired", "replaced", "stopping",
     "bad-message", "too-fast", "bad-move", "other"}};

using ServerMessage =
    std::variant<Welcome, News, Ping, Presence, Clock, Knocked, Knocks, Refusal, Unknown>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

Result<ClientMessage> decode_client_message(std::string_view text);
Result<ServerMessage> decode_server_message(std::string_view text);

}  // namespace seabattle::net
