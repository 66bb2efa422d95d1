#include "platform/utf8_locale.h"

namespace seabattle::platform {

// The manifest makes UTF-8 the encoding of the whole program.
Utf8Locale::Utf8Locale() = default;

Utf8Locale::~Utf8Locale() = default;

}  // namespace seabattle::platform
