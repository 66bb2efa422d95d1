#pragma once

// The network protocol. docs/network-protocol.md gives each message's JSON.

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>

#include "base/names.h"
#include "base/result.h"
#include "record/record.h"

namespace seabattle::net {

inline constexpr int kProtocolVersion = 1;
inline constexpr std::size_t kLongestMessage = 4096;
inline constexpr std::size_t kLongestName = 40;

inline constexpr Side kHost(0);
inline constexpr Side kGuest(1);

struct Commit {
  std::string hash;
  friend bool operator==(const Commit&, const Commit&) = default;
};
struct Fire {
  Cell cell;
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

using Move = std::variant<Commit, Fire, Reply, Forfeit, Reveal>;

struct Hello {
  std::int64_t protocol = kProtocolVersion;
  std::string name;
  std::string code;
};

using ClientMessage = std::variant<Hello, Move>;

struct Welcome {
  Side seat;
};
struct Start {
  PerSide<std::string> players;
  Side first;
};

/// A move that the room accepted. Both players get every one, in the same order.
struct Event {
  Side by;
  Move move;
};

struct Refusal {
  /// Only `bad_move` leaves the connection open. `other` stands for any that a later version adds.
  enum class Kind : std::uint8_t { version, wrong_code, full, bad_message, bad_move, other };
  Kind kind = Kind::other;
  std::string text;
};

/// A message of a type that a later version added. Clients skip it.
struct Unknown {};

using ServerMessage = std::variant<Welcome, Start, Event, Refusal, Unknown>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

Result<ClientMessage> decode_client_message(std::string_view text);
Result<ServerMessage> decode_server_message(std::string_view text);

}  // namespace seabattle::net
