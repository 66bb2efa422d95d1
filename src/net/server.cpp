#include "net/server.h"

#include <algorithm>
#include <map>

#include "net/channel.h"
#include "net/io_thread.h"

// clang-format off
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
// clang-format on

namespace seabattle::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

Room::Time now() { return std::chrono::steady_clock::now(); }

}  // namespace

class Server::State {
 public:
  explicit State(const RoomKeys& keys) : keys_(keys), room_(keys) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    io_.finish([this] {
      stopping_ = true;
      error_code ignored;
      std::ignore = acceptor_.close(ignored);
      room_timer_.cancel();
      retry_timer_.cancel();
      for (auto& [id, visitor] : visitors_) visitor.channel->close();
    });
  }

  /// Throws `boost::system::system_error`.
  void start(const Address& address) {
    tcp::endpoint wanted(tcp::v6(), address.port);
    error_code no_ipv6;
    if (!address.host.empty()) {
      wanted =
          *tcp::resolver(io_.context())
               .resolve(address.host, std::to_string(address.port), tcp::resolver::numeric_service)
               .begin();
    } else if (tcp::acceptor(io_.context()).open(tcp::v6(), no_ipv6)) {
      wanted = {tcp::v4(), address.port};
    }
    acceptor_.open(wanted.protocol());
    acceptor_.set_option(tcp::acceptor::reuse_address(true));
    if (wanted.address().is_v6()) acceptor_.set_option(asio::ip::v6_only(false));
    acceptor_.bind(wanted);
    acceptor_.listen();
    endpoint_ = acceptor_.local_endpoint();
    accept_next();
    io_.start();
  }

  std::vector<Invitation> invitations() const {
    const asio::ip::address bound = endpoint_.address();
    std::vector<Invitation> all;
    for (const std::string& host :
         bound.is_unspecified() ? own_addresses(bound.is_v6()) : std::vector{bound.to_string()}) {
      all.push_back({{host, endpoint_.port()}, keys_.codes[kGuest]});
    }
    return all;
  }

  Invitation own_invitation() const {
    const asio::ip::address bound = endpoint_.address();
    return {{bound.is_unspecified() ? "127.0.0.1" : bound.to_string(), endpoint_.port()},
            keys_.codes[kHost]};
  }

 private:
  using Id = std::uint64_t;

  struct Visitor {
    std::shared_ptr<Channel> channel;
    asio::steady_timer greeting_timer;
    std::optional<Side> seat;
  };

  void accept_next() {
    acceptor_.async_accept([this](error_code error, tcp::socket socket) {
      if (stopping_) return;
      if (!error) admit(std::move(socket));
      // An error such as running out of descriptors would recur at once.
      retry_timer_.expires_after(std::chrono::milliseconds(error ? 100 : 0));
      retry_timer_.async_wait([this](error_code) {
        if (!stopping_) accept_next();
      });
    });
  }

  void admit(tcp::socket socket) {
    if (visitors_.size() >= kMostConnections) {
      const auto oldest =
          std::ranges::find_if(visitors_, [](const auto& each) { return !each.second.seat; });
      oldest->second.channel->close();
      visitors_.erase(oldest);
    }
    const Id id = next_id_++;
    Visitor visitor{
        Channel::accept(std::move(socket),
                        {.on_message = [this, id](const std::string& text) { receive(id, text); },
                         .on_closed = [this, id](bool) { part(id); }}),
        asio::steady_timer(io_.context(), Channel::kOpeningTime)};
    visitors_.emplace(id, std::move(visitor))
        .first->second.greeting_timer.async_wait([this, id](error_code) {
          const auto found = visitors_.find(id);
          if (found != visitors_.end() && !found->second.seat) found->second.channel->close();
        });
  }

  void receive(Id id, const std::string& text) {
    Visitor& visitor = visitors_.at(id);
    const Result<ClientMessage> message = decode_client_message(text);
    if (!message) {
      turn_away(id, {Refusal::Kind::bad_message, message.error().text});
    } else if (visitor.seat.has_value() != std::holds_alternative<Move>(*message)) {
      turn_away(id, {Refusal::Kind::bad_message, "say hello first, and only once"});
    } else if (visitor.seat) {
      room_.receive(*visitor.seat, std::get<Move>(*message), now());
    } else if (const Result<Side, Refusal> seat = room_.join(std::get<Hello>(*message))) {
      visitor.seat = *seat;
      seated_[*seat] = visitor.channel;
    } else {
      turn_away(id, seat.error());
    }
    dispatch();
  }

  void turn_away(Id id, const Refusal& refusal) {
    Visitor& visitor = visitors_.at(id);
    visitor.channel->send(encode(ServerMessage(refusal)));
    visitor.channel->close();
    unseat(visitor);
  }

  void part(Id id) {
    auto node = visitors_.extract(id);
    if (node.empty() || stopping_) return;
    unseat(node.mapped());
    dispatch();
  }

  void unseat(Visitor& visitor) {
    const std::optional<Side> seat = std::exchange(visitor.seat, std::nullopt);
    if (!seat) return;
    seated_[*seat].reset();
    room_.leave(*seat, now());
  }

  void dispatch() {
    for (const Room::Mail& mail : room_.take_mail()) {
      if (seated_[mail.to]) seated_[mail.to]->send(encode(mail.message));
    }
    room_timer_.expires_at(room_.deadline().value_or(Room::Time::max()));
    room_timer_.async_wait([this](error_code cancelled) {
      if (cancelled || stopping_) return;
      room_.expire(now());
      dispatch();
    });
  }

  IoThread io_;
  RoomKeys keys_;
  Room room_;
  tcp::acceptor acceptor_{io_.context()};
  tcp::endpoint endpoint_;
  asio::steady_timer room_timer_{io_.context()};
  asio::steady_timer retry_timer_{io_.context()};
  std::map<Id, Visitor> visitors_;
  PerSide<std::shared_ptr<Channel>> seated_;
  Id next_id_ = 0;
  bool stopping_ = false;
};

Result<std::unique_ptr<Server>, std::error_code> Server::listen(const Address& address,
                                                                const RoomKeys& keys) {
  auto state = std::make_unique<State>(keys);
  try {
    state->start(address);
  } catch (const boost::system::system_error& error) {
    if (error.code().category() != boost::system::system_category()) {
      return std::make_error_code(std::errc::address_not_available);  // The name was not found.
    }
    return std::error_code(error.code().value(), std::generic_category());
  }
  return std::unique_ptr<Server>(new Server(std::move(state)));
}

Server::Server(std::unique_ptr<State> state) : state_(std::move(state)) {}
Server::~Server() = default;

std::vector<Invitation> Server::invitations() const { return state_->invitations(); }
Invitation Server::own_invitation() const { return state_->own_invitation(); }

}  // namespace seabattle::net
