#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <system_error>
#include <vector>

#include "base/result.h"
#include "transport/message_socket.h"

namespace seabattle::net {

/// What counts as one sender: an IPv4 address, or the whole /64 of an IPv6 customer.
struct Peer {
  std::string network;
  bool is_loopback = false;

  /// Nothing unless the text is an IP address.
  static std::optional<Peer> parse(const std::string& ip);
};

/// Accepts connections for as long as it lives.
class Listener {
 public:
  /// The socket has yet to be started.
  using OnAccept = std::function<void(std::shared_ptr<MessageSocket>, const Peer&)>;

  /// Port 0 picks a free one.
  static Result<std::unique_ptr<Listener>, std::error_code> open(EventLoop& loop,
                                                                 const Address& address,
                                                                 OnAccept on_accept);

  Listener() = default;
  Listener(const Listener&) = delete;
  Listener& operator=(const Listener&) = delete;
  virtual ~Listener() = default;

  /// Where others can reach it, the likeliest first.
  virtual std::vector<Address> addresses() const = 0;
  /// Where this machine can.
  virtual Address own_address() const = 0;
  /// It must still live until its loop has stopped.
  virtual void close() = 0;
};

}  // namespace seabattle::net
