#include "platform/network.h"

#include <ifaddrs.h>
#include <net/if.h>

#include <memory>

#include "platform/ip_address.h"

namespace seabattle::platform {

std::error_code socket_error(int number) { return {number, std::generic_category()}; }

std::vector<InterfaceAddress> interface_addresses() {
  ifaddrs* first = nullptr;
  if (getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> list(first, freeifaddrs);

  std::vector<InterfaceAddress> found;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    const bool up =
        (each->ifa_flags & (IFF_UP | IFF_RUNNING | IFF_LOOPBACK)) == (IFF_UP | IFF_RUNNING);
    if (!up || each->ifa_addr == nullptr) continue;
    const std::string text = address_text(*each->ifa_addr);
    const bool ipv6 = each->ifa_addr->sa_family == AF_INET6;
    if (!text.empty()) found.push_back({each->ifa_name, text, ipv6});
  }
  return found;
}

std::optional<std::string> authority_unknown_to_openssl(const std::vector<std::string>& /*chain*/) {
  return std::nullopt;
}

}  // namespace seabattle::platform
