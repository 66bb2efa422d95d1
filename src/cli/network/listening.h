#pragma once

// What `host` and `serve` have in common.

#include <memory>
#include <vector>

#include "command_line/usage.h"
#include "server/server.h"

namespace seabattle::cli {

struct ListenOptions {
  net::Address address;
  int grace = net::kGrace.count();

  void declare(std::vector<Option>& options);

  /// Throws `UsageError`.
  std::unique_ptr<net::Server> listen(net::ServerOptions options) const;
};

/// The first goes to standard output, for scripts, and any others to standard error.
void print_links(const std::vector<net::Invitation>& invitations);

}  // namespace seabattle::cli
