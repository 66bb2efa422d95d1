#pragma once

#include "transport/asio.h"
// clang-format off
#include <boost/asio/ssl/stream.hpp>
#include <boost/beast/websocket/teardown.hpp>
// clang-format on

#include <array>
#include <memory>
#include <string>

namespace seabattle::net {

/// A TCP connection, with or without TLS, as the one kind of stream that Beast is given. Each kind
/// of stream, and under TLS each kind of handler, would have Beast and Asio compiled once more.
class ByteStream {
 public:
  using executor_type = Executor;
  using Tls = asio::ssl::stream<TcpSocket&>;

  /// Any handler of Beast's. They can only be moved, so `std::function` will not hold them.
  class Completion {
   public:
    template <class Handler>
    static Completion of(Handler handler) {
      Completion completion;
      completion.held_ = std::make_unique<Holder<Handler>>(std::move(handler));
      return completion;
    }

    void operator()(ErrorCode error, std::size_t bytes = 0) const { held_->call(error, bytes); }

   private:
    struct Callable {
      virtual ~Callable() = default;
      virtual void call(ErrorCode error, std::size_t bytes) = 0;
    };

    template <class Handler>
    struct Holder final : Callable {
      explicit Holder(Handler given) : handler(std::move(given)) {}
      void call(ErrorCode error, std::size_t bytes) override { handler(error, bytes); }
      Handler handler;
    };

    std::unique_ptr<Callable> held_;
  };

  explicit ByteStream(TcpSocket socket) : socket_(std::move(socket)) {}

  TcpSocket& socket() { return socket_; }
  Executor get_executor() { return socket_.get_executor(); }

  /// All that is read and written from now on goes through the result.
  Tls& add_tls(asio::ssl::context& context) {
    tls_ = std::make_unique<Tls>(socket_, context);
    return *tls_;
  }

  /// While this is on, what is written waits, and goes out in one packet with the first write
  /// after.
  void hold_writes(bool holds) { holds_writes_ = holds; }

  // The buffers may lie inside the handler, so they are copied before it is moved.
  template <class Buffers, class Handler>
  void async_read_some(const Buffers& buffers, Handler&& handler) {
    const asio::mutable_buffer first = first_of<asio::mutable_buffer, 1>(buffers).front();
    read(first, Completion::of(std::forward<Handler>(handler)));
  }

  template <class Buffers, class Handler>
  void async_write_some(const Buffers& buffers, Handler&& handler) {
    const Pieces pieces = first_of<asio::const_buffer, kMostPieces>(buffers);
    write(pieces, Completion::of(std::forward<Handler>(handler)));
  }

  // Beast finds these two by their names.
  friend void beast_close_socket(ByteStream& stream) {
    ErrorCode ignored;
    std::ignore = stream.socket_.close(ignored);
  }

  template <class Handler>
  friend void async_teardown(boost::beast::role_type role, ByteStream& stream, Handler&& handler) {
    auto without_count = [inner = std::forward<Handler>(handler)](
                             ErrorCode error, std::size_t /*bytes*/) mutable { inner(error); };
    stream.tear_down(role, Completion::of(std::move(without_count)));
  }

 private:
  static constexpr std::size_t kMostHeld = 1400;  // About a packet.
  static constexpr std::size_t kMostPieces = 16;
  using Pieces = std::array<asio::const_buffer, kMostPieces>;

  /// The first buffers that are not empty.
  template <class Buffer, std::size_t Count, class Buffers>
  static std::array<Buffer, Count> first_of(const Buffers& buffers) {
    std::array<Buffer, Count> first;
    std::size_t taken = 0;
    const auto end = asio::buffer_sequence_end(buffers);
    for (auto each = asio::buffer_sequence_begin(buffers); each != end && taken < Count; ++each) {
      const Buffer buffer(*each);
      if (buffer.size() > 0) first[taken++] = buffer;
    }
    return first;
  }

  void read(asio::mutable_buffer buffer, Completion done) {
    if (tls_) {
      tls_->async_read_some(buffer, std::move(done));
    } else {
      socket_.async_read_some(buffer, std::move(done));
    }
  }

  void write(const Pieces& pieces, Completion done) {
    const std::size_t size = asio::buffer_size(pieces);
    const bool holds = holds_writes_ && held_.size() + size < kMostHeld;
    if (!holds && held_.empty()) {
      transmit(pieces, std::move(done));
      return;
    }
    for (const asio::const_buffer& piece : pieces) {
      held_.append(static_cast<const char*>(piece.data()), piece.size());
    }
    if (holds) {
      asio::post(get_executor(), [done = std::move(done), size] { done({}, size); });
    } else {
      transmit_held(size, std::move(done));
    }
  }

  /// `size` is that of the last write, which `done` waits for.
  void transmit_held(std::size_t size, Completion done) {
    auto go_on = [this, size, done = std::move(done)](ErrorCode error, std::size_t sent) mutable {
      held_.erase(0, sent);
      if (error || held_.empty()) {
        held_.shrink_to_fit();
        done(error, size);
      } else {
        transmit_held(size, std::move(done));
      }
    };
    transmit({asio::buffer(held_)}, Completion::of(std::move(go_on)));
  }

  void transmit(const Pieces& pieces, Completion done) {
    if (tls_) {
      tls_->async_write_some(pieces, std::move(done));
    } else {
      socket_.async_write_some(pieces, std::move(done));
    }
  }

  /// WebSocket's own closing handshake is over by now, so TLS needs none.
  void tear_down(boost::beast::role_type role, Completion done) {
    boost::beast::websocket::async_teardown(role, socket_, std::move(done));
  }

  TcpSocket socket_;
  std::unique_ptr<Tls> tls_;
  std::string held_;
  bool holds_writes_ = false;
};

}  // namespace seabattle::net
