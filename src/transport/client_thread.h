#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "online/messages.h"
#include "transport/address.h"

namespace seabattle::net {

/// A client's link to its seat, on a thread of its own. It reconnects by itself, and carries each
/// act and each piece of news exactly once.
class Connection {
 public:
  enum class End : std::uint8_t {
    unknown_host,
    refused,
    unreachable,
    untrusted,  ///< Its certificate fails the checks.
    not_a_game,
    closed,        ///< By the server, with a refusal if it could.
    out_of_reach,  ///< For the whole grace period.
  };

  /// All are called on the connection's thread, and never after it is destroyed.
  struct Handlers {
    std::function<void(const ServerMessage&)> on_message;
    std::function<void(End)> on_end;

    /// It is trying to get back, for that long. A new `Welcome` says that it has.
    std::function<void(Seconds)> on_interruption;
  };

  /// Draws the seat's secret if `hello` has none, and takes its code from the invitation.
  Connection(const Invitation& invitation, Hello hello, Handlers handlers);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Gives a `Leave` that was sent, and all before it, up to a second to get through.
  ~Connection();

  void send(const Act& act);
  void send(Admit admit);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace seabattle::net
