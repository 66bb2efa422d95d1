#include "wasm/language.h"

#include <array>
#include <map>
#include <string>
#include <utility>

#include "wasm/page.h"

namespace seabattle::wasm {
namespace {

/// A view needs the same few words for each of its cells, and asking the page is slow.
std::map<std::pair<std::string, long long>, std::string>& translations() {
  static std::map<std::pair<std::string, long long>, std::string> known;
  return known;
}

std::string translated(std::string_view english, long long count) {
  const auto [entry, is_new] = translations().try_emplace({std::string(english), count});
  if (is_new) {
    static std::array<char, 4096> text;
    const std::size_t length = page_translate(english.data(), english.size(),
                                              static_cast<int>(count), text.data(), text.size());
    entry->second.assign(text.data(), length);
  }
  return entry->second;
}

}  // namespace

const Voice& page_language() {
  static const Voice voice{translated, Voice::english().cell};
  return voice;
}

void forget_translations() { translations().clear(); }

}  // namespace seabattle::wasm
