#pragma once

#include <string>
#include <string_view>

namespace seabattle {

struct TextEncoding {
  const char* name;  ///< As iconv knows it.
  std::size_t unit_bytes;
  std::string_view replacement_character;
};

inline constexpr TextEncoding kUtf8{"UTF-8", 1, "\xEF\xBF\xBD"};
inline constexpr TextEncoding kUtf16Little{"UTF-16LE", 2, "\xFD\xFF"};

/// The same text in another encoding. Each unit that is no text becomes the replacement character.
std::string transcode(std::string_view bytes, const TextEncoding& from, const TextEncoding& to);

}  // namespace seabattle
