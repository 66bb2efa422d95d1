#include "online/commitment.h"

#include <cassert>
#include <span>

#include "online/crypto.h"

namespace seabattle::net {
namespace {

constexpr std::string_view kHexDigits = "0123456789abcdef";

std::string to_hex(const Bytes256& bytes) {
  std::string text;
  for (const unsigned char byte : bytes) text += {kHexDigits[byte / 16], kHexDigits[byte % 16]};
  return text;
}

}  // namespace

std::string fresh_secret() { return to_hex(secure_random_bytes()); }

std::string fresh_code() {
  constexpr std::string_view kAlphabet = "0123456789abcdefghjkmnpqrstvwxyz";
  const Bytes256 bytes = secure_random_bytes();
  std::string code;
  for (const unsigned char byte : std::span(bytes).first(kCodeLength))
    code += kAlphabet[byte % kAlphabet.size()];
  return code;
}

bool is_hex256(std::string_view text) {
  return text.size() == 64 && text.find_first_not_of(kHexDigits) == std::string_view::npos;
}

std::string commitment(std::string_view secret, std::string_view fleet_marks) {
  assert(is_hex256(secret));
  std::string message;
  for (std::size_t i = 0; i + 1 < secret.size(); i += 2) {
    message +=
        static_cast<char>((kHexDigits.find(secret[i]) * 16) + kHexDigits.find(secret[i + 1]));
  }
  message += fleet_marks;
  return to_hex(sha256(message));
}

}  // namespace seabattle::net
