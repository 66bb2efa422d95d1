#pragma once

#include <cstdint>
#include <functional>
#include <memory>

#include "net/address.h"
#include "net/messages.h"

namespace seabattle::net {

/// A client's link to a server, on a thread of its own.
class Connection {
 public:
  enum class End : std::uint8_t { unknown_host, refused, unreachable, not_a_game, lost };

  /// Both are called on the connection's thread, and never after it is destroyed.
  struct Handlers {
    std::function<void(const ServerMessage&)> on_message;
    std::function<void(End)> on_end;
  };

  Connection(const Address& server, Handlers handlers);
  Connection(const Connection&) = delete;
  Connection& operator=(const Connection&) = delete;

  /// Gives what was sent up to a second to get through.
  ~Connection();

  void send(const ClientMessage& message);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace seabattle::net
