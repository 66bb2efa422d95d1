#include "protocol/line_buffer.h"

namespace seabattle::protocol {

void LineBuffer::append(std::string_view bytes) {
  bytes_.erase(0, taken_);
  taken_ = 0;
  bytes_ += bytes;
}

std::optional<std::string> LineBuffer::take_line() {
  const std::string_view window = rest().substr(0, kLongestLine + 1);
  const std::size_t end = window.find('\n');
  if (end == std::string_view::npos && window.size() <= kLongestLine) return std::nullopt;
  taken_ += end == std::string_view::npos ? window.size() : end + 1;
  return std::string(window.substr(0, end));
}

}  // namespace seabattle::protocol
