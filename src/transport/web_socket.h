#pragma once

#include "transport/byte_stream.h"
// clang-format off
#include <boost/beast/core/flat_buffer.hpp>
#include <boost/beast/websocket/stream.hpp>
// clang-format on

#include "online/rate_limiter.h"
#include "transport/message_socket.h"

namespace seabattle::net {

namespace http = boost::beast::http;

/// What a socket does once it is open, at either end.
class WebSocket : public MessageSocket, public std::enable_shared_from_this<WebSocket> {
 public:
  void send(std::string text) override {
    if (closing_) return;
    if (queue_.size() - written_ >= kLongestQueue) {
      drop();
      return;
    }
    queue_.push_back(std::move(text));
    if (!gathers_messages) {
      write_next();
    } else if (queue_.size() - written_ == 1) {
      asio::post(stream.get_executor(), [self = shared_from_this()] { self->write_next(); });
    }
  }

  void close() override {
    closing_ = true;
    write_next();
  }

  /// The pending operation then fails, which reports the end from outside the caller's stack.
  void drop() override {
    closing_ = true;
    dropped_ = true;
    beast_close_socket(stream.next_layer());
  }

 protected:
  using End = Client::End;

  /// One type for every handler, so that Beast's templates are instantiated once.
  struct Continuation {
    std::shared_ptr<WebSocket> self;
    void (*next)(WebSocket&, ErrorCode);

    void operator()(ErrorCode error, auto&&... /*result*/) const {
      if (self->dropped_) {
        self->end(End::closed);
      } else {
        next(*self, error);
      }
    }
  };

  explicit WebSocket(TcpSocket tcp) : stream(std::move(tcp)) {
    stream.read_message_max(kLongestMessage);
    stream.text(true);
    stream.control_callback([this](auto /*kind*/, auto /*payload*/) { count_control_frame(); });
  }

  /// Whether a handshake failed by the connection's end, and not by what was said in it.
  static bool is_cut(ErrorCode error) {
    return error == http::error::end_of_stream || error == http::error::partial_message ||
           error == asio::error::eof || error == asio::ssl::error::stream_truncated ||
           (error && error.category() == boost::system::system_category());
  }

  template <class Self, void (Self::*Next)(ErrorCode)>
  Continuation then() {
    return {shared_from_this(),
            [](WebSocket& self, ErrorCode error) { (static_cast<Self&>(self).*Next)(error); }};
  }

  TcpSocket& socket() { return stream.next_layer().socket(); }

  void begin_talking() {
    ErrorCode ignored;
    std::ignore = socket().set_option(asio::ip::tcp::no_delay(true), ignored);
    open_ = true;
    read_next();
    write_next();
  }

  void end(End how) {
    drop();
    const Handlers last = std::exchange(handlers, {});
    if (last.on_closed) last.on_closed(how);
  }

  boost::beast::websocket::stream<ByteStream, false> stream;
  Handlers handlers;
  /// The messages that one event causes share a packet, whose sending is the dearest part of a
  /// relay.
  bool gathers_messages = false;

 private:
  /// WebSocket's own pings and pongs, which no client needs and the owner never sees.
  void count_control_frame() {
    const Time now = EventLoop::now();
    if (control_frames_.is_spent(now)) WebSocket::drop();
    control_frames_.take(now);
  }

  void read_next() { stream.async_read(buffer_, then<WebSocket, &WebSocket::deliver>()); }

  void deliver(ErrorCode error) {
    if (error) {
      end(End::closed);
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
      stream.next_layer().hold_writes(written_ < queue_.size());
      stream.async_write(asio::buffer(current_), then<WebSocket, &WebSocket::wrote>());
    } else if (closing_) {
      stream.async_close(boost::beast::websocket::close_code::normal,
                         then<WebSocket, &WebSocket::closed>());
    }
  }

  void wrote(ErrorCode error) {
    // A failed write must not end the socket: the peer's last words may still be unread.
    if (error) return;
    writing_ = false;
    if (2 * written_ >= queue_.size()) {
      queue_.erase(queue_.begin(), queue_.begin() + written_);
      written_ = 0;
    }
    write_next();
  }

  void closed(ErrorCode /*error*/) { end(End::closed); }

  boost::beast::flat_buffer buffer_;
  std::vector<std::string> queue_;  ///< Not a deque, which would cost every connection 600 bytes.
  std::size_t written_ = 0;
  std::string current_;
  RateLimiter<20, 1000> control_frames_;
  bool open_ = false;
  bool writing_ = false;
  bool closing_ = false;
  bool dropped_ = false;
};

}  // namespace seabattle::net
