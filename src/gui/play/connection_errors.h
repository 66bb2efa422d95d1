#pragma once

#include <QCoreApplication>
#include <QString>
#include <system_error>

#include "gui/play/network_session.h"

namespace seabattle::gui {

/// Why a network game did not begin, and what to do about it, in the player's language.
class ConnectionErrors {
  Q_DECLARE_TR_FUNCTIONS(ConnectionErrors)

 public:
  static QString cannot_join(const NetworkSession& session);
  static QString cannot_listen(const net::Address& address, std::error_code error);

 private:
  // In each, %1 stands for the server.
  static QString refused(const NetworkSession& session, net::Refusal::Kind why);
  static QString ended(net::Client::End how);
};

}  // namespace seabattle::gui
