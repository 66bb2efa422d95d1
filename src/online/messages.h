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

/// A classic game is played in the first version, and any other in the second.
inline constexpr int kClassicProtocol = 1;
inline constexpr int kRulesProtocol = 2;

inline int protocol_for(const RuleSet& rules) {
  return rules.is_classic() ? kClassicProtocol : kRulesProtocol;
}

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
  general::Response response;
  friend bool operator==(const Reply&, const Reply&) = default;
};
/// Several shots are one move, so that none can be aimed after an answer to another.
struct Salvo {
  std::vector<general::Cell> cells;
  friend bool operator==(const Salvo&, const Salvo&) = default;
};
/// One for each shot of a salvo, in their order.
struct Replies {
  std::vector<general::Response> responses;
  friend bool operator==(const Replies&, const Replies&) = default;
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
using Move = std::variant<Commit, Fire, Reply, Salvo, Replies, Forfeit, Reveal>;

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
  std::string name;
  std::string secret;  ///< The key to the seat, drawn by the client.
  std::string code;
  std::optional<RoomWish> open;
  std::optional<std::int64_t> seen;  ///< From a client that has had the seat before.

  /// The only rules that this client will play: a host's choice, or those that a guest has
  /// accepted. They must be playable. A room with others refuses it, and shows its own: see
  /// `Client::offer`.
  RuleSet rules;

  /// From a client that speaks neither of our versions. Nothing else is read then.
  std::optional<std::int64_t> foreign_protocol;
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
  RuleSet rules;
};

struct Start {
  PerSide<std::string> players;
  Side first;
  std::string date;
  std::optional<Seconds> clock;
  RuleSet rules;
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

/// What a guest is told before joining.
struct OpenInvitation {
  std::string host;  ///< Empty for one who knocks.
  std::optional<Seconds> clock;
  RuleSet rules;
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
    other_rules,  ///< The room's are not the hello's. Protocol 1 says `version` for this.
    bad_rules,    ///< The server cannot fit the fleet on its board.
    other,
  };
  Kind kind = Kind::other;
  std::string text;
  std::optional<OpenInvitation> invitation;  ///< Where only the rules stood in the way.
};

inline constexpr Names<Refusal::Kind, 15> kRefusalNames{
    {"version", "wrong-code", "full", "declined", "busy", "gone", "expired", "replaced", "stopping",
     "bad-message", "too-fast", "bad-move", "other-rules", "bad-rules", "other"}};

using ServerMessage =
    std::variant<Welcome, News, Ping, Presence, Clock, Knocked, Knocks, Refusal, Unknown>;

std::string encode(const ClientMessage& message);
std::string encode(const ServerMessage& message);

// `rules` are those of the connection's hello. They decide which moves can be read.
Result<ClientMessage> decode_client_message(std::string_view text, const RuleSet& rules = {});
Result<ServerMessage> decode_server_message(std::string_view text, const RuleSet& rules = {});

}  // namespace seabattle::net
