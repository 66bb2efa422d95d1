// What native builds take from OpenSSL, iconv and simdjson. Here those would double the download.

#include <unistd.h>

#include <cstring>
#include <stdexcept>

#include "base/fail.h"
#include "base/json_node.h"
#include "base/transcode.h"
#include "online/crypto.h"
#include "record/read_fields.h"
#include "wasm/page.h"

#ifdef __wasm__
/// The linker puts this in place of the C library's large `strtod`. Only JSON's parser calls that,
/// with a number that stands alone.
extern "C" __attribute__((used)) double __wrap_strtod(char* text, char** end) {
  const std::size_t length = std::strlen(text);
  *end = text + length;
  return seabattle::wasm::page_number(text, length);
}
#endif

namespace seabattle {

net::Bytes256 net::secure_random_bytes() {
  Bytes256 bytes{};
  if (getentropy(bytes.data(), bytes.size()) != 0) {
    fail<std::runtime_error>("the browser gave no secure random numbers");
  }
  return bytes;
}

net::Bytes256 net::sha256(std::string_view bytes) {
  Bytes256 hash{};
  wasm::page_sha256(bytes.data(), bytes.size(), hash.data());
  return hash;
}

std::string transcode(std::string_view bytes, const TextEncoding& from, const TextEncoding& to) {
  constexpr std::size_t kMostGrowth = 4;
  std::string result(kMostGrowth * bytes.size(), '\0');
  result.resize(wasm::page_transcode(from.name, to.name, bytes.data(), bytes.size(), result.data(),
                                     result.size()));
  return result;
}

Result<Record> parse_record(std::string_view line) {
  const Result<Json> root = parse_json(line, record_fields::kDeepestNesting);
  if (root && root->is_object()) return record_fields::read_game(JsonNode(*root));
  return record_fields::not_a_game(line, transcode(line, kUtf8, kUtf8) == line);
}

/// Calling all answers given only costs the audit a second look at them.
Result<Record> parse_record(std::string_view line, Answers& answers) {
  answers = Answers::given;
  return parse_record(line);
}

}  // namespace seabattle
