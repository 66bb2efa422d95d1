#pragma once

// The catalogue, catalogue.json: each English text of the interface and each kind of problem, with
// its translations.

#include <cstdint>
#include <string>
#include <string_view>

#include "base/names.h"
#include "base/phrase.h"

namespace seabattle::words {

enum class Language : std::uint8_t { english, ukrainian, russian };

inline constexpr Names<Language, 3> kLanguageCodes{{"en", "uk", "ru"}};

/// The text in that language, in the plural form for `count`, with "%1" and "%n" still in it. A
/// text that the catalogue lacks stays English.
std::string translate(Language language, std::string_view english, long long count = 0);

/// That language, with cells as the bot protocol names them.
Voice voice_of(Language language);

/// The language that the environment's locale asks for, or else English.
Language system_language();

}  // namespace seabattle::words
