#include "server/server.h"

#include <algorithm>
#include <atomic>

#include "online/commitment.h"
#include "server/lobby.h"
#include "transport/io_thread.h"
#include "transport/message_socket.h"

// clang-format off
#include <boost/asio/ip/v6_only.hpp>
#include <boost/asio/steady_timer.hpp>
#include <boost/asio/thread_pool.hpp>
// clang-format on

namespace seabattle::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;

/// How long a peer may take to read its last messages.
constexpr Seconds kClosingTime{2};

Time now() { return std::chrono::steady_clock::now(); }

/// What counts as one address for the limits. An IPv6 customer has a whole /64.
std::string origin_of(asio::ip::address address) {
  if (address.is_v6() && address.to_v6().is_v4_mapped()) {
    address = make_address_v4(asio::ip::v4_mapped, address.to_v6());
  }
  if (address.is_loopback()) return AddressQuotas::kLocal;
  if (address.is_v4()) return address.to_string();
  asio::ip::address_v6::bytes_type bytes = address.to_v6().to_bytes();
  std::fill(bytes.begin() + 8, bytes.end(), 0);
  return asio::ip::address_v6(bytes).to_string() + "/64";
}

}  // namespace

class Server::State {
 public:
  explicit State(ServerOptions options)
      : lobby_(std::move(options),
               {.send = [this](Id id,
                               const auto& message) { channels_.at(id)->send(encode(message)); },
                .close = [this](Id id) { close(id); },
                .think = [this](std::int64_t room, auto work) { think(room, std::move(work)); }},
               now()),
        rooms_(lobby_.rooms()) {}
  State(const State&) = delete;
  State& operator=(const State&) = delete;

  ~State() {
    io_.finish([this] {
      stopping_ = true;
      error_code ignored;
      std::ignore = acceptor_.close(ignored);
      timer_.cancel();
      retry_timer_.cancel();
      lobby_.stop();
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
    acceptor_.non_blocking(true);
    endpoint_ = acceptor_.local_endpoint();
    accept_next();
    io_.start();
  }

  std::vector<Invitation> invitations() const {
    const asio::ip::address bound = endpoint_.address();
    const std::optional<HostedRoom>& hosted = lobby_.options().hosted;
    std::vector<Invitation> all;
    for (const std::string& host :
         bound.is_unspecified() ? own_addresses(bound.is_v6()) : std::vector{bound.to_string()}) {
      all.push_back({{host, endpoint_.port()}, hosted ? hosted->code : ""});
    }
    return all;
  }

  Invitation own_invitation() const {
    const asio::ip::address bound = endpoint_.address();
    return {{bound.is_unspecified() ? "127.0.0.1" : bound.to_string(), endpoint_.port()}};
  }

  std::size_t rooms() const { return rooms_; }

 private:
  using Id = Lobby::Id;

  void accept_next() {
    acceptor_.async_accept(io_.context(), [this](error_code error, Socket socket) {
      if (stopping_) return;
      if (!error) {
        admit(std::move(socket));
        admit_backlog();
        accept_next();
        return;
      }
      // An error such as running out of descriptors would recur at once.
      retry_timer_.expires_after(std::chrono::milliseconds(100));
      retry_timer_.async_wait([this](error_code) {
        if (!stopping_) accept_next();
      });
    });
  }

  /// At one for each turn of a busy loop, newcomers would time out in the system's queue.
  void admit_backlog() {
    constexpr int kMostAtOnce = 64;
    for (int i = 0; i < kMostAtOnce; ++i) {
      error_code none_left;
      Socket socket = acceptor_.accept(io_.context(), none_left);
      if (none_left) return;
      admit(std::move(socket));
    }
  }

  void admit(Socket socket) {
    error_code vanished;
    const std::string origin = origin_of(socket.remote_endpoint(vanished).address());
    if (vanished) return;
    // The system would otherwise buffer megabytes for a peer that does not read.
    std::ignore = socket.set_option(Socket::send_buffer_size(32 * 1024), vanished);
    const Id id = next_id_++;
    channels_[id] = MessageSocket::accept(
        std::move(socket),
        {.on_message =
             [this, id](std::string_view text) { tell([&] { lobby_.receive(id, text, now()); }); },
         .on_closed = [this, id](MessageSocket::End) { part(id); },
         .on_request = [this](std::string_view path) { return page_for(path, lobby_); },
         .on_forwarded =
             [this, id, local = origin == AddressQuotas::kLocal](const std::string& address) {
               if (local) relocate(id, address);
             }});
    tell([&] { lobby_.arrive(id, origin, now()); });
  }

  void relocate(Id id, const std::string& forwarded) {
    error_code malformed;
    const asio::ip::address address = asio::ip::make_address(forwarded, malformed);
    if (!malformed) tell([&] { lobby_.relocate(id, origin_of(address), now()); });
  }

  void close(Id id) {
    channels_.at(id)->close();
    closing_.schedule(id, now() + kClosingTime);
  }

  void part(Id id) {
    tell([&] { lobby_.part(id, now()); });
    channels_.erase(id);
    closing_.forget(id);
  }

  void think(std::int64_t room, std::function<Choice()> work) {
    if (!thinker_) thinker_.emplace(1);
    post(*thinker_, [this, room, work = std::move(work)] {
      post(io_.context(),
           [this, room, choice = work()] { tell([&] { lobby_.choose(room, choice, now()); }); });
    });
  }

  /// Every call of the lobby goes through here, since any may bring its deadline nearer.
  template <class Call>
  void tell(Call call) {
    if (stopping_) return;
    call();
    rooms_ = lobby_.rooms();
    const Time next = std::min(lobby_.deadline(), closing_.next());
    if (next < alarm_) set_alarm(next);
  }

  void set_alarm(Time when) {
    alarm_ = when;
    timer_.expires_at(when);
    timer_.async_wait([this](error_code cancelled) {
      if (cancelled) return;
      alarm_ = Time::max();
      while (const std::optional<Id> id = closing_.take_due(now())) channels_.at(*id)->drop();
      tell([this] { lobby_.expire(now()); });
    });
  }

  IoThread io_;
  std::unordered_map<Id, std::shared_ptr<MessageSocket>> channels_;
  Lobby lobby_;
  std::atomic<std::size_t> rooms_;
  tcp::acceptor acceptor_{io_.context()};
  tcp::endpoint endpoint_;
  asio::steady_timer timer_{io_.context()};
  asio::steady_timer retry_timer_{io_.context()};
  Time alarm_ = Time::max();
  DeadlineQueue<Id> closing_;
  Id next_id_ = 0;
  bool stopping_ = false;
  std::optional<asio::thread_pool> thinker_;  ///< Last, so that it is joined first.
};

Result<std::unique_ptr<Server>, std::error_code> Server::listen(const Address& address,
                                                                ServerOptions options) {
  auto state = std::make_unique<State>(std::move(options));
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
std::size_t Server::rooms() const { return state_->rooms(); }

ServerOptions hosting(const std::string& name, std::optional<Seconds> clock, bool hears_knocks) {
  return {.hosted = HostedRoom{name, fresh_secret(), fresh_code(), clock, hears_knocks},
          .limits = {.connections = 64, .connections_per_address = 64}};
}

}  // namespace seabattle::net
