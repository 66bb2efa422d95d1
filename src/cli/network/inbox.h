#pragma once

#include <array>
#include <deque>
#include <mutex>

#include "platform/event.h"
#include "platform/stop.h"

namespace seabattle::cli {

/// A queue from another thread, whose reader also wakes on a request to stop.
template <class Item>
class Inbox {
 public:
  void push(Item item) {
    const std::scoped_lock lock(mutex_);
    items_.push_back(std::move(item));
    has_items_.set();
  }

  /// Throws `platform::Stopped`.
  Item take(const platform::Stop& stop) {
    std::array<platform::Watch, 2> watches{{{stop.descriptor()}, {has_items_.descriptor()}}};
    while (!platform::wait_for_any(watches)) {
    }
    if (stop.requested()) throw platform::Stopped();
    const std::scoped_lock lock(mutex_);
    Item item = std::move(items_.front());
    items_.pop_front();
    if (items_.empty()) has_items_.clear();
    return item;
  }

 private:
  std::mutex mutex_;
  std::deque<Item> items_;
  platform::Event has_items_;
};

}  // namespace seabattle::cli
