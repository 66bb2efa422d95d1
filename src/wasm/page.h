#pragma once

// What the page does for the core. web/src/core/instance.ts is the other side.

#include <cstddef>

#ifdef __wasm__
#define FROM_PAGE(name) __attribute__((import_module("page"), import_name(#name)))
#define FOR_PAGE(name) __attribute__((export_name(#name)))
#else  // The linter reads these files as a native build would.
#define FROM_PAGE(name)
#define FOR_PAGE(name)
#endif

namespace seabattle::wasm {

// Those that write to `output` give the length written.

FROM_PAGE(translate)
std::size_t page_translate(const char* english, std::size_t length, int count, char* output,
                           std::size_t room);

FROM_PAGE(transcode)
std::size_t page_transcode(const char* from, const char* to, const char* input, std::size_t length,
                           char* output, std::size_t room);

FROM_PAGE(number)
double page_number(const char* text, std::size_t length);

FROM_PAGE(sha256)
void page_sha256(const char* input, std::size_t length, unsigned char* output);

}  // namespace seabattle::wasm
