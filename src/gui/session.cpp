#include "gui/session.h"

#include "engine/placement.h"

namespace seabattle::gui {

Session::Session(std::unique_ptr<net::Server> server, const std::string& name)
    : Session(server->own_invitation(), name) {
  invitations_ = server->invitations();
  server_ = std::move(server);
}

Session::Session(const net::Invitation& invitation, const std::string& name)
    : address_(invitation.address), player_(name, invitation.code) {
  const auto on_our_thread = [this](const std::function<void()>& action) {
    const auto act = [this, action] {
      action();
      publish();
    };
    QMetaObject::invokeMethod(this, act, Qt::QueuedConnection);
  };
  const auto on_message = [this, on_our_thread](const net::ServerMessage& message) {
    on_our_thread([this, message] { player_.receive(message); });
  };
  const auto on_end = [this, on_our_thread](net::Connection::End end) {
    on_our_thread([this, end] {
      end_ = end;
      player_.lose_connection();
    });
  };
  connection_ =
      std::make_unique<net::Connection>(address_, net::Connection::Handlers{on_message, on_end});
  publish();
}

Session::~Session() {
  blockSignals(true);
  resign();
}

void Session::edit(const std::function<void(FleetDraft&)>& change) {
  if (stage() != Stage::placing) return;
  change(draft_);
  publish();
}

void Session::shuffle() {
  Random random(fresh_seed());
  edit([&](FleetDraft& draft) { draft.replace(uniform_fleet(random)); });
}

void Session::confirm() {
  edit([this](FleetDraft& draft) {
    draft.set_down();
    if (const std::optional<Fleet> fleet = draft.fleet()) player_.place(*fleet);
  });
}

void Session::fire(Cell cell) {
  if (stage() != Stage::my_turn) return;
  // The rules allow a shot beside a sunk ship, but nobody means one.
  if (player_.duel()->game().view(player_.seat()).open().contains(cell)) player_.fire(cell);
  publish();
}

void Session::resign() {
  player_.forfeit(Reason::resigned);
  publish();
}

void Session::publish() {
  for (const net::ClientMessage& message : player_.take_mail()) connection_->send(message);
  Q_EMIT changed();
}

}  // namespace seabattle::gui
