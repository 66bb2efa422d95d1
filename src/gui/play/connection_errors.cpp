#include "gui/play/connection_errors.h"

namespace seabattle::gui {

QString ConnectionErrors::cannot_join(const NetworkSession& session) {
  const std::optional<net::Refusal>& refusal = session.player().refusal();
  return (refusal ? refused(session, refusal->kind)
                  : ended(session.end().value_or(net::Client::End::not_a_game)))
      .arg(QString::fromStdString(session.server().authority()));
}

QString ConnectionErrors::cannot_listen(const net::Address& address, std::error_code error) {
  if (error == std::errc::address_in_use) {
    return tr("Another program is using port %1.").arg(address.port);
  }
  return tr("Cannot create a server at %1: %2.")
      .arg(QString::fromStdString(address.text()), QString::fromStdString(error.message()));
}

QString ConnectionErrors::refused(const NetworkSession& session, net::Refusal::Kind why) {
  using Kind = net::Refusal::Kind;
  switch (why) {
    case Kind::full: return tr("The game at %1 is full, or already over.");
    case Kind::wrong_code:
      return session.server().code.empty()
                 ? tr("The game at %1 needs its whole link. Ask the other player for it.")
                 : tr("No game at %1 has that link. It is mistyped, or its game is over.");
    case Kind::version: return tr("The server at %1 runs another version of Sea Battle.");
    case Kind::declined: return tr("The host at %1 did not let you in.");
    case Kind::busy: return tr("The server at %1 is too busy. Try again later.");
    default: return ended(net::Client::End::closed);
  }
}

QString ConnectionErrors::ended(net::Client::End how) {
  using End = net::Client::End;
  switch (how) {
    case End::unknown_host: return tr("%1 was not found. Check the address.");
    case End::refused:
      return tr(
          "No game is waiting at %1. Check the address, and that the server has been "
          "created.");
    case End::out_of_reach:
    case End::unreachable:
      return tr("%1 does not answer. Check the address, the network and the firewall.");
    case End::untrusted: return tr("The certificate of %1 cannot be trusted.");
    case End::not_a_game: return tr("What answers at %1 is not a Sea Battle server.");
    case End::unavailable: return tr("The server at %1 is down or restarting. Try again soon.");
    case End::closed: break;
  }
  return tr("The server at %1 closed the connection.");
}

}  // namespace seabattle::gui
