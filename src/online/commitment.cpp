#include "online/commitment.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <array>
#include <cassert>
#include <span>
#include <stdexcept>

namespace seabattle::net {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

using Bytes256 = std::array<unsigned char, 32>;

Bytes256 random_bytes() {
  Bytes256 bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error("the system gave no secure random numbers");
  }
  return bytes;
}

std::string to_hex(const Bytes256& bytes) {
  std::string text;
  for (const unsigned char byte : bytes) text += {kHexDigits[byte / 16], kHexDigits[byte % 16]};
  return text;
}

}  // namespace

std::string fresh_secret() { return to_hex(random_bytes()); }

std::string fresh_code() {
  constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  const Bytes256 bytes = random_bytes();
  std::string code;
  for (const unsigned char byte : std::span(bytes).first(kCodeLength))
    code += kAlphabet[byte % kAlphabet.size()];
  return code;
}

bool is_hex256(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of(kHexDigits) == std::string_view::npos;
}

std::string commitment(std::string_view secret, std::string_view fleet_digits) {
  assert(is_hex256(secret));
  std::string message;
  for (std::size_t i = 0; i + 1 < secret.size(); i += 2) {
    message +=
        static_cast<char>((kHexDigits.find(secret[i]) * 16) + kHexDigits.find(secret[i + 1]));
  }
  message += fleet_digits;
  Bytes256 hash{};
  if (EVP_Digest(message.data(), message.size(), hash.data(), nullptr, EVP_sha256(), nullptr) !=
      1) {
    throw std::runtime_error("SHA-256 is not available");
  }
  return to_hex(hash);
}

}  // namespace seabattle::net
