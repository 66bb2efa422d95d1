#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "transport/event_loop.h"

namespace seabattle::net {

/// Finds a host's IP addresses on a thread that nobody waits for. Asio's own `async_resolve` cannot
/// be given up, so a silent name server would freeze whoever cancels.
class Lookup {
 public:
  /// It gets none for an unknown host. It is called on the loop, and only while the lookup lives.
  using OnDone = std::function<void(std::vector<std::string> ips)>;

  Lookup(EventLoop& loop, const std::string& host, OnDone on_done);
  Lookup(const Lookup&) = delete;
  Lookup& operator=(const Lookup&) = delete;
  ~Lookup();

 private:
  struct Shared;
  std::shared_ptr<Shared> shared_;
};

}  // namespace seabattle::net
