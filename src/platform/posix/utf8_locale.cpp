#include "platform/utf8_locale.h"

#include <clocale>

namespace seabattle::platform {
namespace {

locale_t utf8_locale() {
  static auto* const locale = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
  return locale;
}

}  // namespace

Utf8Locale::Utf8Locale() : previous_(uselocale(utf8_locale())) {}

Utf8Locale::~Utf8Locale() { uselocale(static_cast<locale_t>(previous_)); }

}  // namespace seabattle::platform
