#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace seabattle {

inline constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
inline constexpr char32_t kReplacementCharacter = 0xFFFD;

/// Bytes that are not UTF-8 become the replacement character.
std::u32string decode_utf8(std::string_view text);
std::string encode_utf8(std::u32string_view text);

std::string_view trimmed(std::string_view text);

std::string first_characters(std::string_view text, std::size_t count);

/// Nothing unless all of the text is a number in the type's range.
template <class Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{} || end != text.data() + text.size()) return std::nullopt;
  return number;
}

/// Other people's text, made safe for a terminal, a window or JSON: valid UTF-8, with control
/// characters spelled out, and cut with "…" after `limit` characters.
std::string printable(std::string_view text, std::size_t limit = 200);

/// `printable`, in double quotes.
std::string in_quotes(std::string_view text, std::size_t limit = 60);

/// "1 cell", "2 cells".
std::string counted(long long count, std::string_view noun);

}  // namespace seabattle
