#pragma once

// Private to this library, like channel.h.

#include <mutex>
#include <thread>

#include "transport/message_socket.h"

namespace seabattle::net {

/// Looks a name up on a thread that nobody waits for. Asio's own `async_resolve` cannot be given
/// up, so a silent name server would freeze whoever cancels.
class Lookup {
 public:
  Lookup(const Address& address, std::function<void(Endpoints)> on_done) {
    shared_->on_done = std::move(on_done);
    std::thread([shared = shared_, address] {
      using Resolver = boost::asio::ip::tcp::resolver;
      boost::asio::io_context unused;
      boost::system::error_code ignored;
      const auto found = Resolver(unused).resolve(address.host, std::to_string(address.port),
                                                  Resolver::numeric_service, ignored);
      const std::scoped_lock lock(shared->mutex);
      if (shared->on_done) shared->on_done(Endpoints(found.begin(), found.end()));
    }).detach();
  }
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup() {
    const std::scoped_lock lock(shared_->mutex);
    shared_->on_done = nullptr;
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::function<void(Endpoints)> on_done;
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace seabattle::net
