#pragma once

namespace seabattle::platform {

/// While this lives, C libraries on this thread take the locale's encoding to be UTF-8.
class Utf8Locale {
 public:
  Utf8Locale();
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;
  ~Utf8Locale();  // NOLINT(performance-trivially-destructible): only on Windows

 private:
  void* previous_ = nullptr;
};

}  // namespace seabattle::platform
