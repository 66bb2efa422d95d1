#pragma once

#include <poll.h>
#include <sys/eventfd.h>

#include <array>
#include <deque>
#include <mutex>

#include "platform/descriptor.h"
#include "platform/stop.h"

namespace seabattle::cli {

/// A queue from another thread, whose reader also wakes on a request to stop.
template <class Item>
class Inbox {
 public:
  void push(Item item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    eventfd_write(arrived_.get(), 1);
  }

  /// Throws `arena::Stopped`.
  Item take(const arena::Stop& stop) {
    while (true) {
      std::array<pollfd, 2> events{{{stop.descriptor(), POLLIN, 0}, {arrived_.get(), POLLIN, 0}}};
      poll(events.data(), events.size(), -1);
      if (events[0].revents != 0) throw arena::Stopped();
      eventfd_t one = 0;
      if (eventfd_read(arrived_.get(), &one) == 0) break;
    }
    const std::scoped_lock lock(mutex_);
    Item item = std::move(items_.front());
    items_.pop_front();
    return item;
  }

 private:
  std::mutex mutex_;
  std::deque<Item> items_;
  Descriptor arrived_{eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK | EFD_SEMAPHORE)};
};

}  // namespace seabattle::cli
