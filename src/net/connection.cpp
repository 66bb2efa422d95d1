#include "net/connection.h"

#include <mutex>
#include <thread>
#include <vector>

#include "net/channel.h"
#include "net/io_thread.h"

// clang-format off
#include <boost/asio/connect.hpp>
#include <boost/asio/steady_timer.hpp>
// clang-format on

namespace seabattle::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Endpoints = std::vector<tcp::endpoint>;

/// Looks a name up on a thread that nobody waits for. Asio's own `async_resolve` cannot be given
/// up, so a silent name server would freeze whoever cancels.
class Lookup {
 public:
  Lookup(const Address& address, std::function<void(Endpoints)> on_done) {
    shared_->on_done = std::move(on_done);
    std::thread([shared = shared_, address] {
      asio::io_context unused;
      error_code ignored;
      const auto found = tcp::resolver(unused).resolve(address.host, std::to_string(address.port),
                                                       tcp::resolver::numeric_service, ignored);
      const std::scoped_lock lock(shared->mutex);
      if (shared->on_done) shared->on_done(Endpoints(found.begin(), found.end()));
    }).detach();
  }
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->on_done = nullptr;
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::function<void(Endpoints)> on_done;
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace

class Connection::State {
 public:
  State(const Address& server, Handlers handlers)
      : authority_(server.text()), handlers_(std::move(handlers)) {
    timer_.expires_after(Channel::kOpeningTime);
    timer_.async_wait([this](error_code cancelled) {
      if (!cancelled && !channel_) end(End::unreachable);
    });
    lookup_.emplace(server, [this](Endpoints found) {
      asio::post(io_.context(), [this, found = std::move(found)] { connect(found); });
    });
    io_.start();
  }
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    io_.finish([this] {
      handlers_ = {};
      end(End::lost);
    });
  }

  void send(std::string text) {
    asio::post(io_.context(), [this, text = std::move(text)]() mutable {
      if (channel_) {
        channel_->send(std::move(text));
      } else {
        early_.push_back(std::move(text));
      }
    });
  }

 private:
  void connect(const Endpoints& endpoints) {
    if (endpoints.empty()) end(End::unknown_host);
    if (ended_) return;
    asio::async_connect(socket_, endpoints, [this](error_code error, const tcp::endpoint&) {
      if (error) end(error == asio::error::connection_refused ? End::refused : End::unreachable);
      if (!ended_) open();
    });
  }

  void open() {
    timer_.cancel();
    channel_ = Channel::open(
        std::move(socket_), authority_,
        {.on_message = [this](const std::string& text) { deliver(text); },
         .on_closed = [this](bool was_open) { end(was_open ? End::lost : End::not_a_game); }});
    for (std::string& text : early_) channel_->send(std::move(text));
  }

  void deliver(const std::string& text) {
    if (const Result<ServerMessage> message = decode_server_message(text)) {
      handlers_.on_message(*message);
    } else {
      end(End::not_a_game);
    }
  }

  void end(End how) {
    if (std::exchange(ended_, true)) return;
    error_code ignored;
    std::ignore = socket_.close(ignored);
    timer_.cancel();
    if (channel_) channel_->close();
    if (handlers_.on_end) handlers_.on_end(how);
  }

  IoThread io_;
  std::string authority_;
  Handlers handlers_;
  tcp::socket socket_{io_.context()};
  asio::steady_timer timer_{io_.context()};
  std::optional<Lookup> lookup_;
  std::shared_ptr<Channel> channel_;
  std::vector<std::string> early_;
  bool ended_ = false;
};

Connection::Connection(const Address& server, Handlers handlers)
    : state_(std::make_unique<State>(server, std::move(handlers))) {}

Connection::~Connection() = default;

void Connection::send(const ClientMessage& message) { state_->send(encode(message)); }

}  // namespace seabattle::net
