#pragma once

// From OpenSSL, or in a browser from the page.

#include <array>
#include <string_view>

namespace seabattle::net {

using Bytes256 = std::array<unsigned char, 32>;

Bytes256 secure_random_bytes();
Bytes256 sha256(std::string_view bytes);

}  // namespace seabattle::net
