#include "platform/event.h"

#include <sys/eventfd.h>

#include <cerrno>
#include <system_error>

namespace seabattle::platform {

Event::Event() : descriptor_(eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK)) {
  if (!descriptor_) throw std::system_error(errno, std::generic_category(), "eventfd");
}

void Event::set() const {
  const int interrupted_errno = errno;
  eventfd_write(descriptor(), 1);
  errno = interrupted_errno;
}

void Event::clear() const {
  eventfd_t count = 0;
  eventfd_read(descriptor(), &count);
}

bool Event::is_set() const {
  return wait_until_readable(descriptor(), std::chrono::milliseconds(0));
}

}  // namespace seabattle::platform
