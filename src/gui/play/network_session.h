#pragma once

#include <QObject>
#include <memory>

#include "gui/store/save_slot.h"
#include "play/session.h"
#include "saves/saved_seat.h"
#include "server/server.h"
#include "transport/client_thread.h"

namespace seabattle::gui {

/// Games through a server: this window's own, the other player's, or a standing one.
class NetworkSession : public play::Session {
 public:
  /// At this window's own server. Its game cannot outlive the window, and so is not saved.
  NetworkSession(std::unique_ptr<net::Server> own_server, net::Hello hello,
                 play::EngineQueue& engine, Listener listener);
  /// At another's. The seat is kept in the slot until its game ends, in case the window crashes.
  NetworkSession(net::Invitation server, net::Hello hello, std::unique_ptr<SaveSlot> slot,
                 play::EngineQueue& engine, Listener listener);
  /// Returns to the seat that the slot holds.
  NetworkSession(const saves::SavedSeat& seat, std::unique_ptr<SaveSlot> slot,
                 play::EngineQueue& engine, Listener listener);

  const net::Player& player() const override { return client_.player(); }
  const net::Client* client() const override { return &client_; }

  const net::Invitation& server() const { return server_; }
  bool has_own_server() const { return own_server_ != nullptr; }

  /// What to give to the other player. Empty for a guest.
  std::vector<net::Invitation> invitations() const;

  /// Answers the first of those who are knocking.
  void admit(bool yes);

 protected:
  std::vector<Record> apply(const Action& action) override;
  void settled() override;

 private:
  void start();
  void keep_seat(const net::Client& client);

  net::Invitation server_;
  std::unique_ptr<net::Server> own_server_;
  std::vector<net::Invitation> own_invitations_;
  net::Client client_;  ///< A copy of the thread's, as of the last `apply`.
  QObject inbox_;       ///< Takes the thread's calls to the window's thread.

  // Only the client's thread uses these two, once it runs.
  std::unique_ptr<SaveSlot> slot_;
  saves::Progress saved_progress_;

  std::optional<net::ClientThread> thread_;
};

}  // namespace seabattle::gui
