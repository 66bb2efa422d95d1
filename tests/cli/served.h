#pragma once

// What the tests of `host` and `serve` have in common.

#include <cstdint>

#include "support/commands.h"

namespace seabattle::test {

/// `seabattle`, with its standard error in a file that can be read while it runs.
inline std::vector<std::string> watched(const std::string& errors,
                                        const std::vector<std::string>& arguments) {
  std::vector<std::string> words = seabattle_with(arguments);
  words.insert(words.begin(), {"sh", "-c", R"(exec "$@" 2>"$0")", errors});
  return words;
}

/// The number after the last colon.
inline std::uint16_t port_of(const std::string& link) {
  return static_cast<std::uint16_t>(std::stoi(link.substr(link.rfind(':') + 1)));
}

}  // namespace seabattle::test
