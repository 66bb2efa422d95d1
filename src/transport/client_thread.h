#pragma once

#include <functional>

#include "transport/reconnecting_client.h"

namespace seabattle::net {

/// A client on a thread of its own, so that it answers pings and shots while its owner is busy.
class ClientThread {
 public:
  /// Both are called on that thread, and neither once the destructor has begun to wait.
  struct Handlers {
    /// After every change, and before any mail that follows from it is sent.
    std::function<void(const Client&)> before_sending;
    /// After every change that the owner did not make.
    std::function<void(const Client&)> on_news;
  };

  ClientThread(const Invitation& server, Client client, Handlers handlers);
  ClientThread(const ClientThread&) = delete;
  ClientThread& operator=(const ClientThread&) = delete;
  /// Gives a `Leave` that was sent, and all before it, up to a second to get through.
  ~ClientThread();

  /// Runs the action on that thread, waits for it, and gives a copy of the client as it left it.
  Client change(const std::function<void(Client&)>& action);

 private:
  void tell(const Client& client) const;

  Handlers handlers_;
  bool owner_is_changing_ = false;
  EventLoop loop_;
  ReconnectingClient client_;
};

}  // namespace seabattle::net
