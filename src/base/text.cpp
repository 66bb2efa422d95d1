#include "base/text.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "base/transcode.h"

namespace seabattle {
namespace {

// The bytes of a `char32_t`. Unlike UTF-32, UCS-4 is built into glibc, so the static bot has it.
constexpr TextEncoding kCodePoints = std::endian::native == std::endian::little
                                         ? TextEncoding{"UCS-4LE", 4, {"\xFD\xFF\0\0", 4}}
                                         : TextEncoding{"UCS-4BE", 4, {"\0\0\xFF\xFD", 4}};

constexpr char32_t kLastCharacter = 0x10FFFF;

/// The first `count` characters, at a cost that does not grow with the rest.
std::u32string decode_start(std::string_view text, std::size_t count) {
  constexpr std::size_t kLongestCharacter = 4;
  const std::size_t bytes = kLongestCharacter * std::min(count, text.size());
  return decode_utf8(text.substr(0, bytes)).substr(0, count);
}

/// Controls, and the invisible characters that break a line or reorder the text around them.
bool is_control(char32_t c) {
  return c < 0x20 || (c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
         (c >= 0x2066 && c <= 0x2069) || c == 0xFEFF;
}

std::u32string escaped(char32_t control) {
  if (control == '\n') return U"\\n";
  if (control == '\r') return U"\\r";
  if (control == '\t') return U"\\t";
  const bool narrow = control < 0x100;
  std::u32string text = narrow ? U"\\x" : U"\\u";
  for (int shift = narrow ? 4 : 12; shift >= 0; shift -= 4) {
    text += U"0123456789abcdef"[(control >> shift) & 0xFU];
  }
  return text;
}

}  // namespace

std::u32string decode_utf8(std::string_view text) {
  const std::string bytes = transcode(text, kUtf8, kCodePoints);
  std::u32string characters;
  for (std::size_t at = 0; at < bytes.size(); at += sizeof(char32_t)) {
    char32_t c = 0;
    std::memcpy(&c, &bytes[at], sizeof c);
    if (c <= kLastCharacter) {
      characters += c;
    } else {
      // UCS-4 goes on where Unicode ends.
      characters.append(encode_utf8({&c, 1}).size(), kReplacementCharacter);
    }
  }
  return characters;
}

std::string encode_utf8(std::u32string_view text) {
  const std::string_view bytes(reinterpret_cast<const char*>(text.data()),
                               text.size() * sizeof(char32_t));
  return transcode(bytes, kCodePoints, kUtf8);
}

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string first_characters(std::string_view text, std::size_t count) {
  return encode_utf8(decode_start(text, count));
}

std::string printable(std::string_view text, std::size_t limit) {
  const std::u32string start = decode_start(text, std::min(limit, text.size()) + 1);
  std::u32string safe;
  for (const char32_t c : std::u32string_view(start).substr(0, limit)) {
    safe += is_control(c) ? escaped(c) : std::u32string{c};
  }
  if (start.size() > limit) safe += U'…';
  return encode_utf8(safe);
}

std::string in_quotes(std::string_view text, std::size_t limit) {
  return '"' + printable(text, limit) + '"';
}

std::string counted(long long count, std::string_view noun) {
  return std::to_string(count) + ' ' + std::string(noun) + (count == 1 ? "" : "s");
}

}  // namespace seabattle
