#pragma once

#include <memory>
#include <system_error>
#include <vector>

#include "base/result.h"
#include "net/address.h"
#include "net/room.h"

namespace seabattle::net {

/// Serves one room over WebSocket, on a thread of its own.
class Server {
 public:
  /// More than that many connections at once push out the oldest that has no seat.
  static constexpr std::size_t kMostConnections = 64;

  /// Port 0 picks a free one.
  static Result<std::unique_ptr<Server>, std::error_code> listen(const Address& address,
                                                                 const RoomKeys& keys);

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  /// Gives what was sent up to a second to get through.
  ~Server();

  /// For the guest: one for each address that the server can be reached at, the likeliest first.
  std::vector<Invitation> invitations() const;

  /// For the host, who takes a seat like any client.
  Invitation own_invitation() const;

 private:
  class State;
  explicit Server(std::unique_ptr<State> state);

  std::unique_ptr<State> state_;
};

}  // namespace seabattle::net
