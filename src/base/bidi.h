#pragma once

#include <string>
#include <string_view>

#include "base/text.h"

namespace seabattle {

/// Without the invisible marks that set the direction of text. Phones put them round a name or a
/// number that is copied, and they could reorder the words beside it.
inline std::string without_direction_marks(std::string_view text) {
  std::u32string characters = decode_utf8(text);
  std::erase_if(characters, [](char32_t c) {
    return (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
  });
  return encode_utf8(characters);
}

}  // namespace seabattle
