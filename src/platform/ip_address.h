#pragma once

#include <string>

struct sockaddr;

namespace seabattle::platform {

/// Empty for an address that is of no use to another machine.
std::string address_text(const sockaddr& address);

}  // namespace seabattle::platform
