#pragma once

#include "play/session.h"
#include "saves/page_seat1.h"
#include "wasm/model.h"

namespace seabattle::wasm {

/// Games through the page's server. The page carries the messages: it is told what to "send", and
/// what the "link" should be.
class NetworkSession : public play::Session {
 public:
  NetworkSession(net::Hello hello, const Context& context, Listener listener);
  NetworkSession(const saves::SavedSeat& seat, const Context& context, Listener listener);
  NetworkSession(const saves::PageSeat1& old, const Context& context, Listener listener);

  const net::Player& player() const override { return client_.player(); }
  const net::Client* client() const override { return &client_; }

  void change_client(const std::function<void(net::Client&)>& change);

 protected:
  std::vector<Record> apply(const Action& action) override;
  void settled() override;

 private:
  net::Client client_;
  Context context_;
};

}  // namespace seabattle::wasm
