#pragma once

// Only channel.cpp includes this: each file that sees Beast costs a minute of the build.

#include "online/messages.h"
#include "server/limits.h"
#include "transport/message_socket.h"

// clang-format off
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket.hpp>
// clang-format on

namespace seabattle::net {

/// What a channel does once it is open, over a plain socket or over TLS.
template <class Stream>
class WebSocket : public MessageSocket, public std::enable_shared_from_this<WebSocket<Stream>> {
 public:
  void send(std::string text) override {
    if (closing_) return;
    if (queue_.size() - written_ >= kLongestQueue) {
      drop();
      return;
    }
    queue_.push_back(std::move(text));
    write_next();
  }

  void close() override {
    closing_ = true;
    write_next();
  }

  /// The pending operation then fails, which reports the end from outside the caller's stack.
  void drop() override {
    closing_ = true;
    dropped_ = true;
    boost::system::error_code ignored;
    std::ignore = socket().close(ignored);
  }

 protected:
  using Error = boost::system::error_code;

  /// One type for every handler, so that Beast's templates are instantiated once.
  struct Continuation {
    std::shared_ptr<WebSocket> self;
    void (*next)(WebSocket&, Error);

    void operator()(Error error, auto&&... /*result*/) const {
      if (self->dropped_) {
        self->end(End::cut);
      } else {
        next(*self, error);
      }
    }
  };

  template <class... Arguments>
  explicit WebSocket(Handlers given, Arguments&&... arguments)
      : stream(std::forward<Arguments>(arguments)...), handlers(std::move(given)) {
    stream.read_message_max(kLongestMessage);
    stream.text(true);
    stream.control_callback([this](auto /*kind*/, auto /*payload*/) {
      if (!control_frames_.take(std::chrono::steady_clock::now())) WebSocket::drop();
    });
  }

  template <class Self, void (Self::*Next)(Error)>
  Continuation then() {
    return {this->shared_from_this(),
            [](WebSocket& self, Error error) { (static_cast<Self&>(self).*Next)(error); }};
  }

  Socket& socket() { return boost::beast::get_lowest_layer(stream); }

  void begin_talking() {
    Error ignored;
    std::ignore = socket().set_option(boost::asio::ip::tcp::no_delay(true), ignored);
    open_ = true;
    read_next();
    write_next();
  }

  void end(End how) {
    drop();
    if (const Handlers last = std::exchange(handlers, {}); last.on_closed) last.on_closed(how);
  }

  boost::beast::websocket::stream<Stream, false> stream;
  Handlers handlers;

 private:
  void read_next() { stream.async_read(buffer_, then<WebSocket, &WebSocket::deliver>()); }

  void deliver(Error error) {
    if (error) {
      end(End::cut);
      return;
    }
    if (!closing_) handlers.on_message({static_cast<char*>(buffer_.data().data()), buffer_.size()});
    buffer_.clear();
    read_next();
  }

  void write_next() {
    if (!open_ || writing_ || dropped_) return;
    writing_ = written_ < queue_.size() || closing_;
    if (written_ < queue_.size()) {
      current_ = std::move(queue_[written_++]);
      stream.async_write(boost::asio::buffer(current_), then<WebSocket, &WebSocket::wrote>());
    } else if (closing_) {
      stream.async_close(boost::beast::websocket::close_code::normal,
                         then<WebSocket, &WebSocket::closed>());
    }
  }

  void wrote(Error error) {
    // A failed write must not end the channel: the peer's last words may still be unread.
    if (error) return;
    writing_ = false;
    if (2 * written_ >= queue_.size()) {
      queue_.erase(queue_.begin(), queue_.begin() + std::exchange(written_, 0));
    }
    write_next();
  }

  void closed(Error /*error*/) { end(End::cut); }

  boost::beast::flat_buffer buffer_;
  std::vector<std::string> queue_;  ///< Not a deque, which would cost every connection 600 bytes.
  std::size_t written_ = 0;
  std::string current_;
  ControlFrameLimiter control_frames_;
  bool open_ = false;
  bool writing_ = false;
  bool closing_ = false;
  bool dropped_ = false;
};

}  // namespace seabattle::net
