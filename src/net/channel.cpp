#include "net/channel.h"

#include <boost/beast/core.hpp>
#include <boost/beast/http.hpp>
#include <boost/beast/websocket.hpp>
#include <deque>

#include "net/messages.h"

namespace seabattle::net {
namespace {

namespace beast = boost::beast;
namespace http = beast::http;
namespace websocket = beast::websocket;
using boost::asio::ip::tcp;

constexpr std::size_t kLongestHeader = 8192;

// A whole game is at most 406 messages.
constexpr std::size_t kLongestQueue = 1024;

constexpr const char* kPath = "/play";
constexpr const char* kHowToJoin =
    "This is an invitation to Sea Battle.\n"
    "Paste the link into Game > Connect to server in seabattle-gui.\n";

/// Any web page may open a WebSocket to any address, and its browser then names the page's origin.
bool comes_from_another_site(const http::request<http::empty_body>& request) {
  const std::string origin(request[http::field::origin]);
  return !origin.empty() && !origin.ends_with("://" + std::string(request[http::field::host]));
}

class WebSocketChannel : public Channel, public std::enable_shared_from_this<WebSocketChannel> {
 public:
  WebSocketChannel(tcp::socket socket, Handlers handlers)
      : stream_(std::move(socket)), handlers_(std::move(handlers)) {
    beast::error_code ignored;
    std::ignore = stream_.next_layer().socket().set_option(tcp::no_delay(true), ignored);
    stream_.set_option(websocket::stream_base::timeout{
        .handshake_timeout = kOpeningTime, .idle_timeout = kSilence, .keep_alive_pings = true});
    stream_.read_message_max(kLongestMessage);
    stream_.text(true);
  }

  void read_request() {
    request_.header_limit(kLongestHeader);
    stream_.next_layer().expires_after(kOpeningTime);
    http::async_read(stream_.next_layer(), buffer_, request_,
                     then(&WebSocketChannel::answer_request));
  }

  void send_request(std::string authority) {
    authority_ = std::move(authority);
    stream_.async_handshake(authority_, kPath, then(&WebSocketChannel::opened));
  }

  void send(std::string text) override {
    if (closing_ || ended_) return;
    if (queue_.size() >= kLongestQueue) {
      drop();
      return;
    }
    queue_.push_back(std::move(text));
    write_next();
  }

  void close() override {
    closing_ = true;
    if (open_) {
      write_next();
    } else {
      drop();
    }
  }

 private:
  /// Goes on after an operation that succeeded, and ends the channel after one that failed.
  struct Continuation {
    std::shared_ptr<WebSocketChannel> self;
    void (WebSocketChannel::*next)();

    void operator()(beast::error_code error, std::size_t /*bytes*/ = 0) const {
      if (error || self->ended_) {
        self->end();
      } else {
        ((*self).*next)();
      }
    }
  };

  Continuation then(void (WebSocketChannel::*next)()) { return {shared_from_this(), next}; }

  void answer_request() {
    const auto& request = request_.get();
    const bool upgrade = websocket::is_upgrade(request);
    if (upgrade && !comes_from_another_site(request)) {
      stream_.next_layer().expires_never();
      buffer_.clear();
      stream_.async_accept(request, then(&WebSocketChannel::opened));
      return;
    }
    response_.result(upgrade ? http::status::forbidden : http::status::ok);
    response_.set(http::field::content_type, "text/plain; charset=utf-8");
    response_.keep_alive(false);
    if (request.method() != http::verb::head) response_.body() = kHowToJoin;
    response_.prepare_payload();
    http::async_write(stream_.next_layer(), response_, then(&WebSocketChannel::end));
  }

  void opened() {
    open_ = true;
    read_next();
    write_next();
  }

  void read_next() { stream_.async_read(buffer_, then(&WebSocketChannel::deliver)); }

  void deliver() {
    const std::string text = beast::buffers_to_string(buffer_.data());
    buffer_.clear();
    if (!closing_) handlers_.on_message(text);
    read_next();
  }

  void write_next() {
    if (!open_ || writing_ || ended_) return;
    writing_ = !queue_.empty() || closing_;
    if (!queue_.empty()) {
      // A failed write must not end the channel: the peer's last words may still be unread.
      stream_.async_write(boost::asio::buffer(queue_.front()),
                          [self = shared_from_this()](beast::error_code error, std::size_t) {
                            if (!error) self->written();
                          });
    } else if (closing_) {
      stream_.async_close(websocket::close_code::normal, then(&WebSocketChannel::end));
    }
  }

  void written() {
    writing_ = false;
    queue_.pop_front();
    write_next();
  }

  /// The pending read then fails, which reports the end from outside the caller's stack.
  void drop() {
    closing_ = true;
    stream_.next_layer().close();
  }

  void end() {
    if (std::exchange(ended_, true)) return;
    stream_.next_layer().close();
    // This cancels Beast's timer, which would otherwise keep the thread's loop running.
    stream_.set_option(
        websocket::stream_base::timeout{.handshake_timeout = websocket::stream_base::none(),
                                        .idle_timeout = websocket::stream_base::none(),
                                        .keep_alive_pings = false});
    std::exchange(handlers_, {}).on_closed(open_);
  }

  websocket::stream<beast::tcp_stream, false> stream_;
  Handlers handlers_;
  beast::flat_buffer buffer_;
  http::request_parser<http::empty_body> request_;
  http::response<http::string_body> response_;
  std::string authority_;
  std::deque<std::string> queue_;
  bool open_ = false;
  bool writing_ = false;
  bool closing_ = false;
  bool ended_ = false;
};

}  // namespace

std::shared_ptr<Channel> Channel::accept(tcp::socket socket, Handlers handlers) {
  auto channel = std::make_shared<WebSocketChannel>(std::move(socket), std::move(handlers));
  channel->read_request();
  return channel;
}

std::shared_ptr<Channel> Channel::open(tcp::socket socket, std::string authority,
                                       Handlers handlers) {
  auto channel = std::make_shared<WebSocketChannel>(std::move(socket), std::move(handlers));
  channel->send_request(std::move(authority));
  return channel;
}

}  // namespace seabattle::net
