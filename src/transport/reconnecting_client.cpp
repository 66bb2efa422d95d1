#include "transport/reconnecting_client.h"

#include <algorithm>

#include "base/text.h"
#include "online/commitment.h"

// clang-format off
#include <boost/asio/post.hpp>
// clang-format on

namespace seabattle::net {
namespace {

using boost::system::error_code;
using std::chrono::milliseconds;

constexpr milliseconds kShortestPause{25};
constexpr milliseconds kLongestPause{2000};

Time now() { return std::chrono::steady_clock::now(); }

}  // namespace

std::shared_ptr<Line> Line::dial(boost::asio::io_context& context, const Invitation& invitation,
                                 Hello hello, Connection::Handlers handlers) {
  hello.name = first_characters(hello.name, kLongestName);
  hello.code = invitation.code;
  if (hello.secret.empty()) hello.secret = fresh_secret();
  auto line = std::make_shared<Line>(context, invitation, std::move(hello), std::move(handlers));
  line->look_up();
  return line;
}

Line::Line(boost::asio::io_context& context, Invitation invitation, Hello hello,
           Connection::Handlers handlers)
    : context_(context),
      invitation_(std::move(invitation)),
      hello_(std::move(hello)),
      handlers_(std::move(handlers)),
      timer_(context),
      last_heard_(now()),
      give_up_at_(now() + kSilence) {}

void Line::send(const Act& act) {
  if (ended_) return;
  leaving_ = leaving_ || std::holds_alternative<Leave>(act);
  unheard_.push_back(act);
  if (welcomed_) channel_->send(encode(ClientMessage(act)));
}

void Line::send(Admit admit) {
  if (welcomed_) channel_->send(encode(ClientMessage(admit)));
}

void Line::hang_up() {
  handlers_ = {};
  if (!leaving_ || !hello_.seen) end(End::closed);
}

void Line::look_up() {
  const Address& address = invitation_.address;
  error_code is_a_name;
  const auto ip = boost::asio::ip::make_address(address.host, is_a_name);
  if (!is_a_name) {
    endpoints_ = {{ip, address.port}};
    connect();
    return;
  }
  watch_silence();
  lookup_.emplace(address, [&context = context_, weak = weak_from_this()](Endpoints found) {
    post(context, [weak, found = std::move(found)] {
      const std::shared_ptr<Line> self = weak.lock();
      if (!self || self->ended_) return;
      self->endpoints_ = found;
      found.empty() ? self->end(End::unknown_host) : self->connect();
    });
  });
}

void Line::connect() {
  // Weakly, or a loop that is stopped would leave the two holding each other and the socket open.
  const auto current = [weak = weak_from_this(), attempt = attempt_] {
    const std::shared_ptr<Line> self = weak.lock();
    return self && self->attempt_ == attempt ? self : nullptr;
  };
  channel_ = MessageSocket::open(context_, endpoints_, invitation_,
                                 {.on_message =
                                      [current](std::string_view text) {
                                        if (const auto self = current()) self->deliver(text);
                                      },
                                  .on_closed =
                                      [current](MessageSocket::End how) {
                                        if (const auto self = current()) self->lose_channel(how);
                                      }});
  channel_->send(encode(ClientMessage(hello_)));
  last_heard_ = now();
  watch_silence();
}

void Line::deliver(std::string_view text) {
  last_heard_ = now();
  const Result<ServerMessage> message = decode_server_message(text);
  if (!message) {
    end(End::not_a_game);
    return;
  }
  if (!std::visit([this](const auto& kind) { return handle(kind); }, *message)) return;
  if (handlers_.on_message) handlers_.on_message(*message);
  const Refusal* refusal = std::get_if<Refusal>(&*message);
  if (refusal != nullptr && refusal->kind != Refusal::Kind::bad_move) end(End::closed);
}

bool Line::handle(const Welcome& welcome) {
  if (std::exchange(welcomed_, true) || !forget_heard(welcome.heard)) {
    end(End::not_a_game);
    return false;
  }
  hello_.seen = hello_.seen.value_or(0);
  grace_ = welcome.grace;
  pause_ = {};
  for (const Act& act : unheard_) channel_->send(encode(ClientMessage(act)));
  return true;
}

bool Line::handle(const News& news) {
  if (!welcomed_ || news.number != ++*hello_.seen) end(End::not_a_game);
  return !ended_;
}

bool Line::handle(Ping ping) {
  if (!welcomed_) give_up_at_ = now() + (2 * kSilence);  // It is knocking, and has been heard.
  channel_->send(encode(ClientMessage(Pong{hello_.seen.value_or(0)})));
  if (welcomed_ && !forget_heard(ping.heard)) end(End::not_a_game);
  return false;
}

bool Line::handle(Knocked /*knocked*/) {
  pause_ = {};
  return true;
}

bool Line::handle(const Refusal& refusal) {
  // Only this line has the secret, so it was replaced by a late greeting of its own.
  const bool passing = refusal.kind == Refusal::Kind::replaced ||
                       (refusal.kind == Refusal::Kind::busy && hello_.seen);
  if (passing) retry();
  return !passing;
}

/// Gives whether the server can have heard that many acts.
bool Line::forget_heard(std::int64_t heard) {
  const std::int64_t fresh = heard - std::exchange(heard_, heard);
  if (fresh < 0 || fresh > std::ssize(unheard_)) return false;
  unheard_.erase(unheard_.begin(), unheard_.begin() + fresh);
  return true;
}

void Line::watch_silence() {
  timer_.expires_at(last_heard_ + kSilence);
  timer_.async_wait([self = shared_from_this(), attempt = attempt_](error_code cancelled) {
    if (cancelled || attempt != self->attempt_) return;
    if (now() < self->last_heard_ + kSilence) {
      self->watch_silence();
    } else {
      self->give_up_on_address();
    }
  });
}

/// A name's first address may swallow packets, as broken IPv6 does, while another works.
void Line::give_up_on_address() {
  if (!endpoints_.empty()) std::ranges::rotate(endpoints_, endpoints_.begin() + 1);
  if (hello_.seen || ++silent_addresses_ >= endpoints_.size()) {
    lose_channel(MessageSocket::End::unreachable);
    return;
  }
  abandon_channel();
  give_up_at_ = now() + kSilence;
  connect();
}

void Line::lose_channel(MessageSocket::End how) {
  // Before there is a seat, only a cut is worth another try: anything else is a wrong address.
  switch (hello_.seen ? MessageSocket::End::cut : how) {
    case MessageSocket::End::refused: end(End::refused); break;
    case MessageSocket::End::unreachable: end(End::unreachable); break;
    case MessageSocket::End::untrusted: end(End::untrusted); break;
    case MessageSocket::End::not_a_game: end(End::not_a_game); break;
    case MessageSocket::End::cut: retry(); break;
  }
}

void Line::retry() {
  if (welcomed_) {
    give_up_at_ = now() + grace_;
    if (handlers_.on_interruption) handlers_.on_interruption(grace_);
  }
  abandon_channel();
  if (now() >= give_up_at_) {
    end(hello_.seen ? End::out_of_reach : End::closed);
    return;
  }
  timer_.expires_at(std::min(now() + pause_, give_up_at_));
  pause_ = std::clamp(pause_ * 3 / 2, kShortestPause, kLongestPause);
  timer_.async_wait([self = shared_from_this(), attempt = attempt_](error_code cancelled) {
    if (!cancelled && attempt == self->attempt_) self->connect();
  });
}

void Line::abandon_channel() {
  ++attempt_;
  welcomed_ = false;
  timer_.cancel();
  if (channel_) std::exchange(channel_, nullptr)->drop();
}

void Line::end(End how) {
  if (std::exchange(ended_, true)) return;
  abandon_channel();
  lookup_.reset();
  if (handlers_.on_end) handlers_.on_end(how);
}

}  // namespace seabattle::net
