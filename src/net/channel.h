#pragma once

// Private to this library, which keeps Boost out of its users' builds.

#include <chrono>
#include <functional>
#include <memory>
#include <string>
#include <utility>  // Boost 1.74 needs this before Asio.

// clang-format off
#include <boost/asio/ip/tcp.hpp>
// clang-format on

namespace seabattle::net {

/// Text messages over one WebSocket, for either end. It lives while it has work, and everything on
/// it happens on its socket's thread.
class Channel {
 public:
  /// Time to connect, and for the WebSocket's opening.
  static constexpr std::chrono::seconds kOpeningTime{10};

  /// A quiet peer is pinged after half of this, and given up after all of it.
  static constexpr std::chrono::seconds kSilence{8};

  struct Handlers {
    std::function<void(const std::string&)> on_message;
    std::function<void(bool was_open)> on_closed;  ///< Called once, and last.
  };

  /// The server's end. A plain HTTP request gets a few words on how to join.
  static std::shared_ptr<Channel> accept(boost::asio::ip::tcp::socket socket, Handlers handlers);

  /// The client's end, on a connected socket.
  static std::shared_ptr<Channel> open(boost::asio::ip::tcp::socket socket, std::string authority,
                                       Handlers handlers);

  Channel() = default;
  Channel(const Channel&) = delete;
  Channel& operator=(const Channel&) = delete;
  virtual ~Channel() = default;

  /// Queues a message. A peer that lets too many pile up is dropped.
  virtual void send(std::string text) = 0;

  /// Closes in good order, after all that is queued.
  virtual void close() = 0;
};

}  // namespace seabattle::net
