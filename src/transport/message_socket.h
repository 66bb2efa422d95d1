#pragma once

// Private to this library, which keeps Boost out of its users' builds.

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>
#include <utility>  // Boost 1.74 needs this before Asio.
#include <vector>

// clang-format off
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
// clang-format on

#include "server/routes.h"
#include "transport/address.h"

namespace seabattle::net {

/// Naming the executor spares every operation the cost of a type-erased one.
using Socket =
    boost::asio::basic_stream_socket<boost::asio::ip::tcp, boost::asio::io_context::executor_type>;
using Endpoints = std::vector<boost::asio::ip::tcp::endpoint>;

/// Text messages over one WebSocket, for either end. It lives while it has work, and everything on
/// it happens on its socket's thread. It has no timer: its owner decides when a peer is too slow.
class MessageSocket {
 public:
  static constexpr std::size_t kLongestHeader = 8192;

  /// In messages. A room keeps as many, and may send them all on a return.
  static constexpr std::size_t kLongestQueue = 1100;

  enum class End : std::uint8_t { refused, unreachable, untrusted, not_a_game, cut };

  /// None is called from within a call to the channel.
  struct Handlers {
    std::function<void(std::string_view)> on_message;
    std::function<void(End)> on_closed;  ///< Called once, and last.

    // For the server's end.
    std::function<Page(std::string_view path)> on_request;
    std::function<void(const std::string& address)> on_forwarded;
  };

  /// The server's end.
  static std::shared_ptr<MessageSocket> accept(Socket socket, Handlers handlers);

  /// The client's end, by the first of the endpoints that answers.
  static std::shared_ptr<MessageSocket> open(boost::asio::io_context& context,
                                             const Endpoints& endpoints, const Invitation& server,
                                             Handlers handlers);

  MessageSocket() = default;
  MessageSocket(const MessageSocket&) = delete;
  MessageSocket& operator=(const MessageSocket&) = delete;
  virtual ~MessageSocket() = default;

  /// Queues a message. A peer that lets too many pile up is dropped.
  virtual void send(std::string text) = 0;

  /// Closes in good order, after all that is queued. A peer that does not read can hold that up.
  virtual void close() = 0;

  /// Closes at once.
  virtual void drop() = 0;
};

}  // namespace seabattle::net
