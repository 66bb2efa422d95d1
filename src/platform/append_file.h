#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <system_error>

#include "base/result.h"
#include "platform/descriptor.h"

namespace seabattle::platform {

/// A file, or a pipe, that several processes add to at once.
class AppendFile {
 public:
  /// Creates the file if need be.
  static Result<AppendFile, std::error_code> open(const std::string& path);

  /// The lock among writers, for `std::scoped_lock`. Taking it waits for as long as it must.
  void lock() const;
  void unlock() const;

  /// Up to that many of the last bytes. Empty for a pipe.
  std::string tail(std::size_t most_bytes) const;

  /// A failure leaves none of the bytes in a file.
  std::error_code append(std::string_view bytes) const;

  bool remove_last(std::size_t bytes) const;

  /// Reserves a numbered share, or with 0 all shares, for as long as this lives. False if another
  /// writer has it. A file system without locks is no reason to refuse.
  [[nodiscard]] bool claim(int share) const;

 private:
  explicit AppendFile(Descriptor file) : file_(std::move(file)) {}

  Descriptor file_;
};

}  // namespace seabattle::platform
