#pragma once

#include <memory>
#include <vector>

#include "gui/play/session.h"
#include "server/server.h"
#include "transport/client_thread.h"

namespace seabattle::gui {

/// Games through a server: this window's own, the other player's, or a standing one.
class NetworkSession : public Session {
  Q_OBJECT

 public:
  /// `own_server` is this window's, if it has one.
  NetworkSession(net::Invitation server, net::Hello hello,
                 std::unique_ptr<net::Server> own_server = nullptr);

  bool is_networked() const override { return true; }
  std::optional<Countdown> countdown() const override;

  const net::Invitation& server() const { return server_; }
  bool has_own_server() const { return own_server_ != nullptr; }

  /// What to give to the other player. Empty for a guest.
  std::vector<net::Invitation> invitations() const;

  /// How the connection ended, if it has.
  std::optional<net::Connection::End> end() const { return end_; }

  /// Answers the first of those who are knocking.
  void admit(bool yes);

  /// Resigns if a game is on, and tells the other player.
  void close() override;

 protected:
  void exchange() override;

 private:
  void receive(const net::ServerMessage& message);

  net::Invitation server_;
  std::unique_ptr<net::Server> own_server_;
  std::vector<net::Invitation> own_invitations_;
  std::optional<net::Connection::End> end_;
  std::optional<QDeadlineTimer> own_return_;
  std::optional<QDeadlineTimer> their_return_;
  PerSide<std::optional<QDeadlineTimer>> clocks_;
  std::unique_ptr<net::Connection> connection_;
};

}  // namespace seabattle::gui
