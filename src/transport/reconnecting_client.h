#pragma once

// Private to this library, like channel.h.

#include "transport/client_thread.h"
#include "transport/lookup.h"

// clang-format off
#include <boost/asio/steady_timer.hpp>
// clang-format on

namespace seabattle::net {

/// What `Connection` does, on an event loop that any number of lines can share. It lives while it
/// has work.
class Line : public std::enable_shared_from_this<Line> {
 public:
  using End = Connection::End;

  static std::shared_ptr<Line> dial(boost::asio::io_context& context, const Invitation& invitation,
                                    Hello hello, Connection::Handlers handlers);

  /// Use `dial`.
  Line(boost::asio::io_context& context, Invitation invitation, Hello hello,
       Connection::Handlers handlers);

  void send(const Act& act);
  void send(Admit admit);

  /// Calls no handler again. It ends at once, unless a `Leave` has yet to get through.
  void hang_up();

 private:
  void look_up();
  void connect();
  void deliver(std::string_view text);

  // Each gives whether the message is for the owner too.
  bool handle(const Welcome& welcome);
  bool handle(const News& news);
  bool handle(Ping ping);
  bool handle(Knocked knocked);
  bool handle(const Refusal& refusal);
  static bool handle(const auto& /*message*/) { return true; }

  bool forget_heard(std::int64_t heard);
  void watch_silence();
  void give_up_on_address();
  void lose_channel(MessageSocket::End how);
  void retry();
  void abandon_channel();
  void end(End how);

  boost::asio::io_context& context_;
  Invitation invitation_;
  Hello hello_;
  Connection::Handlers handlers_;
  boost::asio::steady_timer timer_;
  std::optional<Lookup> lookup_;
  Endpoints endpoints_;
  std::size_t silent_addresses_ = 0;
  std::shared_ptr<MessageSocket> channel_;
  int attempt_ = 0;  ///< Tells the present channel's calls from an abandoned one's.

  std::vector<Act> unheard_;
  std::int64_t heard_ = 0;

  Time last_heard_;
  Time give_up_at_;
  std::chrono::milliseconds pause_{0};
  Seconds grace_ = kGrace;
  bool welcomed_ = false;  ///< On the present channel.
  bool leaving_ = false;
  bool ended_ = false;
};

}  // namespace seabattle::net
