#include "gui/play/network_session.h"

namespace seabattle::gui {

NetworkSession::NetworkSession(std::unique_ptr<net::Server> own_server, net::Hello hello,
                               play::EngineQueue& engine, Listener listener)
    : Session(engine, std::move(listener)),
      server_(own_server->own_invitation()),
      own_server_(std::move(own_server)),
      own_invitations_(own_server_->invitations()),
      client_(std::move(hello)) {
  start();
}

NetworkSession::NetworkSession(net::Invitation server, net::Hello hello,
                               std::unique_ptr<SaveSlot> slot, play::EngineQueue& engine,
                               Listener listener)
    : Session(engine, std::move(listener)),
      server_(std::move(server)),
      client_(std::move(hello)),
      slot_(std::move(slot)) {
  start();
}

NetworkSession::NetworkSession(const saves::SavedSeat& seat, std::unique_ptr<SaveSlot> slot,
                               play::EngineQueue& engine, Listener listener)
    : Session(engine, std::move(listener)),
      server_(net::Invitation::parse_base(seat.server).value()),
      client_(net::Client::restore(seat.client).value()),
      slot_(std::move(slot)),
      saved_progress_(seat.progress) {
  restore(client_.player().seat(), seat.progress);
  start();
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
  if (player().knocks().empty()) return;
  // The one whom the window shows, even if the list has changed since.
  const net::Admit answer{player().knocks().front().id, yes};
  thread_->change([answer](net::Client& client) { client.admit(answer); });
}

std::vector<Record> NetworkSession::apply(const Action& action) {
  std::vector<Record> games;
  client_ = thread_->change([&](net::Client& client) {
    action(client.player());
    games = client.player().take_games();
  });
  return games;
}

void NetworkSession::settled() {
  if (own_server_) return;
  const saves::Progress now = progress(player().seat());
  // Only now, when its game is in the history, may the seat be forgotten.
  const bool over = player().over();
  thread_->change([&](net::Client& /*client*/) {
    saved_progress_ = now;
    if (over) slot_->keep({});
  });
}

void NetworkSession::start() {
  const auto publish_later = [this](const net::Client& /*client*/) {
    QMetaObject::invokeMethod(&inbox_, [this] { publish(); }, Qt::QueuedConnection);
  };
  thread_.emplace(server_, client_,
                  net::ClientThread::Handlers{
                      .before_sending = [this](const net::Client& client) { keep_seat(client); },
                      .on_news = publish_later});
}

void NetworkSession::keep_seat(const net::Client& client) {
  if (!slot_ || !client.player().welcome() || client.player().over()) return;
  std::optional<net::Client::Saved> saved = client.save();
  if (!saved) return;
  net::Invitation server = server_;
  server.code.clear();
  slot_->keep(saves::to_text(saves::SavedSeat{server.link(), saved_progress_, *std::move(saved)}));
}

}  // namespace seabattle::gui
