#include "base/text.h"

#include <array>
#include <bit>

namespace seabattle {
namespace {

/// Takes one character, or one byte that starts none, off the front of `text`.
char32_t take_character(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text.front());
  const auto length = static_cast<std::size_t>(std::countl_one(lead));
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4 || text.size() < length - 1) return kReplacementCharacter;

  char32_t character = lead & (0x7FU >> length);
  for (const char next : text.substr(0, length - 1)) {
    const auto byte = static_cast<unsigned char>(next);
    if ((byte & 0xC0U) != 0x80U) return kReplacementCharacter;
    character = (character << 6U) | (byte & 0x3FU);
  }
  constexpr std::array<char32_t, 5> kShortestForm{0, 0, 0x80, 0x800, 0x10000};
  const bool surrogate = character >= 0xD800 && character <= 0xDFFF;
  if (character < kShortestForm[length] || surrogate || character > 0x10FFFF) {
    return kReplacementCharacter;
  }
  text.remove_prefix(length - 1);
  return character;
}

/// Controls, and the invisible characters that break a line or reorder the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

std::string escaped(char32_t control) {
  if (control == '\n') return "\\n";
  if (control == '\r') return "\\r";
  if (control == '\t') return "\\t";
  const bool narrow = control < 0x100;
  std::string text = narrow ? "\\x" : "\\u";
  for (int shift = narrow ? 4 : 12; shift >= 0; shift -= 4) {
    text += "0123456789abcdef"[(control >> shift) & 0xFU];
  }
  return text;
}

}  // namespace

std::u32string decode_utf8(std::string_view text) {
  std::u32string characters;
  while (!text.empty()) characters += take_character(text);
  return characters;
}

std::string encode_utf8(std::u32string_view text) {
  std::string bytes;
  for (const char32_t c : text) {
    if (c < 0x80) {
      bytes += static_cast<char>(c);
      continue;
    }
    const int more = 1 + (c >= 0x800 ? 1 : 0) + (c >= 0x10000 ? 1 : 0);
    bytes += static_cast<char>((0xFF80U >> more) | (c >> (6 * more)));
    for (int i = more - 1; i >= 0; --i) {
      bytes += static_cast<char>(0x80U | ((c >> (6 * i)) & 0x3FU));
    }
  }
  return bytes;
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string first_characters(std::string_view text, std::size_t count) {
  return encode_utf8(decode_utf8(text).substr(0, count));
}

std::string printable(std::string_view text, std::size_t limit) {
  std::string safe;
  for (std::size_t taken = 0; !text.empty(); ++taken) {
    if (taken == limit) return safe + "…";
    const char32_t c = take_character(text);
    safe += is_control(c) ? escaped(c) : encode_utf8({&c, 1});
  }
  return safe;
}

std::string in_quotes(std::string_view text, std::size_t limit) {
  return '"' + printable(text, limit) + '"';
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace seabattle
