#include "gui/play/network_session.h"

namespace seabattle::gui {

NetworkSession::NetworkSession(net::Invitation server, net::Hello hello,
                               std::unique_ptr<net::Server> own_server)
    : server_(std::move(server)), own_server_(std::move(own_server)) {
  if (own_server_) own_invitations_ = own_server_->invitations();
  const auto on_our_thread = [this](auto action) {
    return [this, action](const auto& news) {
      const auto act = [this, action, news] {
        action(news);
        publish();
      };
      QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
    };
  };
  const auto on_end = [this](net::Connection::End end) {
    end_ = end;
    own_player().lose_server(end == net::Connection::End::out_of_reach);
  };
  connection_ = std::make_unique<net::Connection>(
      server_, std::move(hello),
      net::Connection::Handlers{
          .on_message =
              on_our_thread([this](const net::ServerMessage& message) { receive(message); }),
          .on_end = on_our_thread(on_end),
          .on_interruption =
              on_our_thread([this](net::Seconds grace) { own_return_.emplace(grace); })});
}

std::optional<Session::Countdown> NetworkSession::countdown() const {
  using Kind = Countdown::Kind;
  if (end_ || (player().over() && !player().has_company())) return std::nullopt;
  if (own_return_) return Countdown{Kind::own_return, *own_return_};
  if (their_return_) return Countdown{Kind::their_return, *their_return_};
  const Side seat = player().seat();
  for (const Side side : {seat, seat.other()}) {
    if (clocks_[side] && player().duel() && player().duel()->awaits_choice_of(side)) {
      return Countdown{side == seat ? Kind::own_clock : Kind::their_clock, *clocks_[side]};
    }
  }
  return std::nullopt;
}

std::vector<net::Invitation> NetworkSession::invitations() const {
  if (own_server_) return own_invitations_;
  const std::optional<net::Welcome>& welcome = player().welcome();
  if (!welcome || welcome->code.empty()) return {};
  net::Invitation as_we_came = server_;
  as_we_came.code = welcome->code;
  return {net::Invitation::parse(welcome->link).value_or(as_we_came)};
}

void NetworkSession::admit(bool yes) {
  if (!player().knocks().empty()) connection_->send(net::Admit{player().knocks().front().id, yes});
}

void NetworkSession::close() {
  own_player().leave();
  publish();
}

void NetworkSession::exchange() {
  for (const net::Act& act : own_player().take_mail()) connection_->send(act);
}

void NetworkSession::receive(const net::ServerMessage& message) {
  if (std::holds_alternative<net::Welcome>(message)) {
    own_return_.reset();
    their_return_.reset();
  } else if (const auto* presence = std::get_if<net::Presence>(&message)) {
    their_return_.reset();
    if (presence->awaited_for) their_return_.emplace(*presence->awaited_for);
  } else if (const auto* clock = std::get_if<net::Clock>(&message)) {
    clocks_[clock->seat].emplace(clock->left);
  }
  take_in(message);
}

}  // namespace seabattle::gui
