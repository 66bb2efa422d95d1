#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace seabattle::net {

/// Easy to remember: 4-3-2-1 are the ships' lengths.
inline constexpr std::uint16_t kDefaultPort = 4321;

struct Address {
  std::string host;  ///< A name or an IP address. To listen on, empty means every interface.
  std::uint16_t port = kDefaultPort;

  /// Takes "host", "host:port", ":port", "[IPv6]:port" and a bare IPv6 address.
  static std::optional<Address> parse(std::string_view text,
                                      std::uint16_t usual_port = kDefaultPort);

  std::string text() const;

  friend bool operator==(const Address&, const Address&) = default;
};

struct Invitation {
  Address address;
  std::string code;  ///< Empty when only the address is known.
  bool secure = false;
  std::string folder = "/";  ///< Where a proxy has put the server; it begins and ends with "/".

  /// Takes what people paste: a link, with or without its scheme or code, amid stray spaces.
  static std::optional<Invitation> parse(std::string_view text);

  /// Takes a server's own URL, whose whole path is its folder.
  static std::optional<Invitation> parse_base(std::string_view text);

  /// "ADDRESS:PORT", without the port if it is the scheme's own.
  std::string authority() const;

  /// "http://ADDRESS:PORT/CODE".
  std::string link() const;

  /// Whether the scheme, host and port are the same.
  bool is_same_site(const Invitation& other) const;

  friend bool operator==(const Invitation&, const Invitation&) = default;
};

/// This machine's addresses that another could connect to, the likeliest first, read from its
/// interfaces. Only the loopback address if it has no other.
std::vector<std::string> own_addresses(bool with_ipv6);

}  // namespace seabattle::net
