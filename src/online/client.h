#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "online/player.h"

namespace seabattle::net {

/// A player's whole side of the network protocol, without I/O. Its `Player` plays the games. The
/// client numbers the acts and the news, so that each arrives exactly once over connections that
/// break, and says when to connect again. It can be saved, and restored in another process.
///
/// Its owner carries the messages. After any call it must keep its connection only while
/// `has_connection`, send `take_mail` on it, and call `connect` at `next_attempt`.
///
/// A host names the rules in its `Hello`, and gives the same to `hosting` if the server is its own.
/// A guest first greets with the classic rules, and a classic room simply seats it. Any other room
/// turns it away with an `offer`, and keeps the seat free. To accept, the guest makes a new client
/// whose hello has the offer's rules. To decline, it does nothing.
class Client {
 public:
  /// How a connection ended, or the last one for good.
  enum class End : std::uint8_t {
    unknown_host,
    refused,
    unreachable,
    untrusted,  ///< Its certificate fails the checks.
    not_a_game,
    unavailable,   ///< A proxy says that the server behind it is down for now.
    closed,        ///< By the server, with a refusal if it could, or on the way.
    out_of_reach,  ///< For the whole grace period.
  };

  /// What is being waited for, and until when.
  struct Countdown {
    enum class Kind : std::uint8_t { own_return, their_return, own_clock, their_clock };
    Kind kind;
    Time end;
    /// Of `own_return`: by now only a server that has been down still keeps the seat.
    bool is_for_restart = false;
  };

  /// All that is needed to return to a seat. Save it before sending any mail that follows from it.
  struct Saved {
    Hello hello;  ///< With the number of the last news seen.
    std::int64_t heard = 0;
    std::vector<Act> unheard;
    Player::Saved player;
  };

  /// Draws the seat's secret if `hello` has none.
  explicit Client(Hello hello);

  /// Nothing once it has given up its seat, or been refused one.
  std::optional<Saved> save() const;
  /// Nothing if the parts do not fit together.
  static std::optional<Client> restore(const Saved& saved);

  Player& player() { return player_; }
  const Player& player() const { return player_; }
  void admit(Admit answer);
  /// Ends at once, unless a `Leave` has yet to get through.
  void hang_up();

  /// The address is known to be right, so a server that does not answer is taken to be restarting.
  void expect_server() { expects_server_ = true; }

  /// A new connection is being opened. Its first mail is the greeting.
  void connect();
  void receive(std::string_view text, Time now);
  void lose_connection(End how, Time now);
  std::vector<ClientMessage> take_mail();

  bool has_connection() const { return link_ == Link::greeting || link_ == Link::welcomed; }
  bool is_welcomed() const { return link_ == Link::welcomed; }
  /// Whether it was restored, and has yet to learn that its game still exists.
  bool is_returning() const { return returning_; }
  /// Nothing while it has a connection, and once it has ended.
  std::optional<Time> next_attempt() const;
  const std::optional<End>& end() const { return end_; }

  const Hello& hello() const { return hello_; }
  /// Once it has ended: the room that would have taken it under other rules. Those are playable.
  std::optional<OpenInvitation> offer() const;
  std::optional<Countdown> countdown() const;

 private:
  enum class Link : std::uint8_t { none, greeting, welcomed, ended };

  // Each gives whether the server was right to send that.
  bool handle(const Welcome& welcome, Time now);
  bool handle(const News& news, Time now);
  bool handle(Ping ping, Time now);
  bool handle(Presence presence, Time now);
  bool handle(Clock clock, Time now);
  bool handle(const Seeking& seeking, Time now);
  bool handle(const Refusal& refusal, Time now) const;
  static bool handle(const auto& /*message*/, Time /*now*/) { return true; }

  bool is_passing(const Refusal& refusal) const;
  void collect_acts();
  Seconds patience() const;
  std::optional<Seconds> absence() const;
  bool forget_heard(std::int64_t heard);
  void retry(End how, Time now);
  void finish(End how);

  Hello hello_;
  Player player_;
  Link link_ = Link::none;
  std::optional<End> end_;
  std::vector<ClientMessage> mail_;

  std::int64_t heard_ = 0;    ///< How many acts the server is known to have.
  std::vector<Act> unheard_;  ///< Those that follow.
  bool leaving_ = false;
  bool returning_ = false;
  bool expects_server_ = false;

  Time next_attempt_;
  std::chrono::milliseconds pause_{0};
  std::optional<Time> give_up_at_;
  /// Once this has passed, only a server that was down itself still has the seat.
  std::optional<Time> seat_kept_until_;

  std::optional<Time> their_return_;
  PerSide<std::optional<Time>> clocks_;
};

}  // namespace seabattle::net
