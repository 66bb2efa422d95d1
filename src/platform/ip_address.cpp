#include "platform/ip_address.h"

#ifdef _WIN32
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#endif

#include <array>

#include "platform/network.h"

namespace seabattle::platform {

std::string address_text(const sockaddr& address) {
  std::array<char, INET6_ADDRSTRLEN> text{};
  if (address.sa_family == AF_INET) {
    const in_addr& ip = reinterpret_cast<const sockaddr_in&>(address).sin_addr;
    inet_ntop(AF_INET, &ip, text.data(), text.size());
  } else if (address.sa_family == AF_INET6) {
    const in6_addr& ip = reinterpret_cast<const sockaddr_in6&>(address).sin6_addr;
    const bool link_local = ip.s6_addr[0] == 0xFE && (ip.s6_addr[1] & 0xC0U) == 0x80;
    if (!link_local) inet_ntop(AF_INET6, &ip, text.data(), text.size());
  }
  return text.data();
}

bool is_ipv4_address(const std::string& text) {
  in_addr ignored{};
  return inet_pton(AF_INET, text.c_str(), &ignored) == 1;
}

bool is_ipv6_address(const std::string& text) {
  in6_addr ignored{};
  return inet_pton(AF_INET6, text.c_str(), &ignored) == 1;
}

}  // namespace seabattle::platform
