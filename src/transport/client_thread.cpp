#include "transport/client_thread.h"

#include <future>

namespace seabattle::net {

ClientThread::ClientThread(const Invitation& server, Client client, Handlers handlers)
    : handlers_(std::move(handlers)),
      client_(loop_, server, std::move(client), [this](const Client& changed) { tell(changed); }) {
  loop_.start();
}

ClientThread::~ClientThread() {
  loop_.finish([this] {
    handlers_ = {};
    client_.change(&Client::hang_up);
  });
}

Client ClientThread::change(const std::function<void(Client&)>& action) {
  // Shared, since the other thread may still be inside `set_value` when this one wakes.
  const auto result = std::make_shared<std::promise<Client>>();
  std::future<Client> changed = result->get_future();
  loop_.post([this, &action, result] {
    owner_is_changing_ = true;
    client_.change(action);
    owner_is_changing_ = false;
    result->set_value(client_.client());
  });
  return changed.get();
}

void ClientThread::tell(const Client& client) const {
  if (handlers_.before_sending) handlers_.before_sending(client);
  if (handlers_.on_news && !owner_is_changing_) handlers_.on_news(client);
}

}  // namespace seabattle::net
