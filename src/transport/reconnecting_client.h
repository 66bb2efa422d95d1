#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "online/client.h"
#include "transport/lookup.h"
#include "transport/message_socket.h"

namespace seabattle::net {

/// Carries a `Client`'s messages over as many sockets as it takes. Any number can share one loop,
/// and each is used only from that loop's thread.
class ReconnectingClient {
 public:
  /// Called after every change, before the mail that follows from it is sent. It may make moves.
  using OnChange = std::function<void(Client&)>;

  ReconnectingClient(EventLoop& loop, Invitation server, Client client, OnChange on_change);
  ReconnectingClient(const ReconnectingClient&) = delete;
  ReconnectingClient& operator=(const ReconnectingClient&) = delete;
  ~ReconnectingClient();

  const Client& client() const { return client_; }
  void change(const std::function<void(Client&)>& action);

 private:
  void look_up();
  void connect();
  void receive(std::string_view text);
  void lose_connection(Client::End how);
  void check_silence();
  void follow_client();
  void drop_socket();

  EventLoop& loop_;
  Invitation server_;
  Client client_;
  OnChange on_change_;
  Timer timer_;
  std::optional<Lookup> lookup_;
  std::vector<std::string> ips_;
  std::size_t silent_ips_ = 0;
  std::shared_ptr<MessageSocket> socket_;
  std::shared_ptr<bool> socket_is_current_;  ///< A dropped socket still calls back once.
  Time last_heard_;
};

}  // namespace seabattle::net
