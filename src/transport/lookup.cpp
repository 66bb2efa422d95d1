#include "transport/lookup.h"

#include <mutex>
#include <thread>

#include "transport/asio.h"

namespace seabattle::net {
namespace {

std::vector<std::string> resolve(const std::string& host) {
  using Resolver = asio::ip::basic_resolver<asio::ip::tcp, Executor>;
  asio::io_context unused;
  ErrorCode ignored;
  std::vector<std::string> ips;
  for (const auto& entry : Resolver(unused).resolve(host, "", Resolver::numeric_service, ignored)) {
    ips.push_back(entry.endpoint().address().to_string());
  }
  return ips;
}

}  // namespace

struct Lookup::Shared {
  std::mutex mutex;
  EventLoop* loop = nullptr;  ///< Null once the lookup is given up.
  OnDone on_done;
};

Lookup::Lookup(EventLoop& loop, const std::string& host, OnDone on_done)
    : shared_(std::make_shared<Shared>()) {
  shared_->loop = &loop;
  shared_->on_done = std::move(on_done);
  const auto deliver = [shared = shared_](const std::vector<std::string>& ips) {
    const std::scoped_lock lock(shared->mutex);
    if (shared->loop == nullptr) return;
    shared->loop->post([shared, ips] {
      if (shared->loop != nullptr) shared->on_done(ips);
    });
  };

  ErrorCode is_a_name;
  asio::ip::make_address(host, is_a_name);
  if (is_a_name) {
    std::thread([deliver, host] { deliver(resolve(host)); }).detach();
  } else {
    deliver({host});
  }
}

Lookup::~Lookup() {
  const std::scoped_lock lock(shared_->mutex);
  shared_->loop = nullptr;
}

}  // namespace seabattle::net
