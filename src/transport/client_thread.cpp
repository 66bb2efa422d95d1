#include "transport/client_thread.h"

#include "transport/io_thread.h"
#include "transport/reconnecting_client.h"

namespace seabattle::net {

struct Connection::State {
  IoThread io;
  std::shared_ptr<Line> line;
};

Connection::Connection(const Invitation& invitation, Hello hello, Handlers handlers)
    : state_(std::make_unique<State>()) {
  state_->line =
      Line::dial(state_->io.context(), invitation, std::move(hello), std::move(handlers));
  state_->io.start();
}

Connection::~Connection() {
  state_->io.finish([this] { state_->line->hang_up(); });
}

void Connection::send(const Act& act) {
  post(state_->io.context(), [this, act] { state_->line->send(act); });
}

void Connection::send(Admit admit) {
  post(state_->io.context(), [this, admit] { state_->line->send(admit); });
}

}  // namespace seabattle::net
