#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace seabattle::protocol {

/// Collects the bytes from a pipe, in whatever pieces they come, and gives them back as lines.
class LineBuffer {
 public:
  static constexpr std::size_t kLongestLine = 4096;

  void append(std::string_view bytes);

  /// The next line, without its LF. One that passes `kLongestLine` comes out at once, a byte
  /// longer than that, and the rest of it follows as further lines.
  std::optional<std::string> take_line();

  /// What has arrived and not been taken.
  std::string_view rest() const { return std::string_view(bytes_).substr(taken_); }

 private:
  std::string bytes_;
  std::size_t taken_ = 0;
};

}  // namespace seabattle::protocol
