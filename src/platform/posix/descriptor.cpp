#include "platform/descriptor.h"

#include <poll.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>

namespace seabattle::platform {
namespace {

bool may_succeed_later() { return errno == EAGAIN || errno == EINTR; }

}  // namespace

void Descriptor::close() {
  if (number_ >= 0) ::close(number_);
  number_ = -1;
}

std::optional<std::string_view> read_some(int descriptor, std::span<char> buffer) {
  const ssize_t count = read(descriptor, buffer.data(), buffer.size());
  if (count > 0) return std::string_view(buffer.data(), count);
  if (count < 0 && may_succeed_later()) return std::string_view();
  return std::nullopt;
}

std::optional<std::size_t> write_some(int descriptor, std::string_view bytes) {
  const ssize_t count = write(descriptor, bytes.data(), bytes.size());
  if (count >= 0) return count;
  if (may_succeed_later()) return 0;
  return std::nullopt;
}

bool wait_for_any(std::span<Watch> watches, std::optional<std::chrono::milliseconds> timeout) {
  std::array<pollfd, kMostWatches> slots{};
  for (std::size_t i = 0; i < watches.size(); ++i) {
    slots.at(i).fd = watches[i].descriptor;
    slots.at(i).events = watches[i].for_writing ? POLLOUT : POLLIN;
  }
  int milliseconds = timeout ? static_cast<int>(std::max<long>(timeout->count(), 0)) : -1;
  while (poll(slots.data(), watches.size(), milliseconds) < 0 && errno == EINTR) {
    milliseconds = 0;  // Look once more: the signal's handler may have set an event.
  }
  for (std::size_t i = 0; i < watches.size(); ++i) watches[i].ready = slots[i].revents != 0;
  return std::ranges::any_of(watches, &Watch::ready);
}

bool wait_until_readable(int descriptor, std::optional<std::chrono::milliseconds> timeout) {
  Watch watch{.descriptor = descriptor};
  return wait_for_any({&watch, 1}, timeout);
}

}  // namespace seabattle::platform
