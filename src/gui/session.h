#pragma once

#include <QObject>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "net/connection.h"
#include "net/player.h"
#include "net/server.h"
#include "rules/fleet_draft.h"

namespace seabattle::gui {

/// One network game as a window plays it. It knows no widget: pages read it, and call it with
/// moves.
class Session : public QObject {
  Q_OBJECT

 public:
  using Stage = net::Player::Stage;

  /// Takes the host's seat at that server.
  Session(std::unique_ptr<net::Server> server, const std::string& name);

  /// Joins somebody else's.
  Session(const net::Invitation& invitation, const std::string& name);

  /// Tells the other player, if the game is still on.
  ~Session() override;

  const net::Player& player() const { return player_; }
  Stage stage() const { return player_.stage(); }
  const FleetDraft& draft() const { return draft_; }
  const net::Address& address() const { return address_; }

  /// What to give to the other player. Empty for a guest.
  const std::vector<net::Invitation>& invitations() const { return invitations_; }

  /// How the connection ended, if it has.
  std::optional<net::Connection::End> end() const { return end_; }

  /// Changes the fleet being placed, if it is the time for that.
  void edit(const std::function<void(FleetDraft&)>& change);

  void shuffle();

  /// Sets the ship in hand down. A whole fleet then goes into battle.
  void confirm();

  void fire(Cell cell);
  void resign();

 Q_SIGNALS:
  void changed();

 private:
  void publish();

  std::unique_ptr<net::Server> server_;
  std::vector<net::Invitation> invitations_;
  net::Address address_;
  net::Player player_;
  FleetDraft draft_;
  std::optional<net::Connection::End> end_;
  std::unique_ptr<net::Connection> connection_;
};

}  // namespace seabattle::gui
