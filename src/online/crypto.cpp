#include "online/crypto.h"

#include <openssl/evp.h>
#include <openssl/rand.h>

#include <stdexcept>

namespace seabattle::net {

Bytes256 secure_random_bytes() {
  Bytes256 bytes{};
  if (RAND_bytes(bytes.data(), bytes.size()) != 1) {
    throw std::runtime_error("the system gave no secure random numbers");
  }
  return bytes;
}

Bytes256 sha256(std::string_view bytes) {
  Bytes256 hash{};
  if (EVP_Digest(bytes.data(), bytes.size(), hash.data(), nullptr, EVP_sha256(), nullptr) != 1) {
    throw std::runtime_error("SHA-256 is not available");
  }
  return hash;
}

}  // namespace seabattle::net
