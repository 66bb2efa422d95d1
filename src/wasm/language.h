#pragma once

#include "base/phrase.h"

namespace seabattle::wasm {

/// The page's present language.
const Voice& page_language();

/// The page may have changed its language since it last called.
void forget_translations();

}  // namespace seabattle::wasm
