#include "gui/play/network_session.h"

namespace seabattle::gui {

NetworkSession::NetworkSession(std::unique_ptr<net::Server> own_server, net::Hello hello)
    : server_(own_server->own_invitation()),
      own_server_(std::move(own_server)),
      own_invitations_(own_server_->invitations()),
      client_(std::move(hello)) {
  start();
}

NetworkSession::NetworkSession(net::Invitation server, net::Hello hello,
                               std::unique_ptr<SaveSlot> slot)
    : server_(std::move(server)), client_(std::move(hello)), slot_(std::move(slot)) {
  start();
}

NetworkSession::NetworkSession(const saves::SavedSeat& seat, std::unique_ptr<SaveSlot> slot)
    : server_(net::Invitation::parse_base(seat.server).value()),
      client_(net::Client::restore(seat.client).value()),
      slot_(std::move(slot)),
      saved_progress_(seat.progress) {
  restore(seat.progress);
  start();
}

bool NetworkSession::is_against_computer() const {
  const std::optional<net::RoomWish>& wish = client_.hello().open;
  return wish && !wish->computer.empty();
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

void NetworkSession::close() {
  // A game that may have ended long ago cannot be resigned.
  const bool returning = client_.is_returning();
  publish([returning](net::Player& own) {
    if (returning) own.lose_server(true);
    own.leave();
  });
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
  const saves::Progress now = progress();
  // Only now, when its game is in the history, may the seat be forgotten.
  const bool over = player().over();
  thread_->change([&](net::Client& /*client*/) {
    saved_progress_ = now;
    if (over) slot_->keep({});
  });
}

void NetworkSession::start() {
  const auto publish_later = [this](const net::Client& /*client*/) {
    QMetaObject::invokeMethod(this, [this] { publish(); }, Qt::QueuedConnection);
  };
  thread_.emplace(server_, client_,
                  net::ClientThread::Handlers{
                      .before_sending = [this](const net::Client& client) { save(client); },
                      .on_news = publish_later});
}

void NetworkSession::save(const net::Client& client) {
  std::optional<net::Client::Saved> saved = slot_ ? client.save() : std::nullopt;
  if (!saved) return;
  net::Invitation server = server_;
  server.code.clear();
  slot_->keep(saves::to_text(saves::SavedSeat{server.link(), saved_progress_, *std::move(saved)}));
}

}  // namespace seabattle::gui

#include "moc_network_session.cpp"
