#pragma once

#include <chrono>
#include <condition_variable>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <thread>

namespace seabattle::net {

/// Writes items in order on a thread of its own, so that a locked file or a full pipe holds up
/// nothing else.
template <class Item>
class BackgroundWriter {
 public:
  /// A `write` that never returns is left behind, so it must own all that it uses.
  BackgroundWriter(std::size_t capacity, std::function<void(const Item&)> write)
      : capacity_(capacity), thread_(work, shared_, std::move(write)) {}

  BackgroundWriter(const BackgroundWriter&) = delete;
  BackgroundWriter& operator=(const BackgroundWriter&) = delete;
  ~BackgroundWriter() { finish({}); }

  /// False, at once, if too many are waiting or it has finished.
  bool push(Item item) {
    const std::scoped_lock lock(shared_->mutex);
    if (shared_->finished || shared_->waiting.size() >= capacity_) return false;
    shared_->waiting.push_back(std::move(item));
    shared_->changed.notify_all();
    return true;
  }

  /// Waits that long at most, and gives the items that are not known to be written.
  std::deque<Item> finish(std::chrono::milliseconds patience) {
    if (!thread_.joinable()) return {};
    std::unique_lock lock(shared_->mutex);
    shared_->changed.wait_for(lock, patience, [this] { return shared_->waiting.empty(); });
    shared_->finished = true;
    shared_->changed.notify_all();
    std::deque<Item> unwritten = shared_->waiting;
    lock.unlock();
    if (unwritten.empty()) {
      thread_.join();
    } else {
      thread_.detach();
    }
    return unwritten;
  }

 private:
  struct Shared {
    std::mutex mutex;
    std::condition_variable changed;
    std::deque<Item> waiting;  ///< The first may be in the middle of being written.
    bool finished = false;
  };

  static void work(const std::shared_ptr<Shared>& shared,
                   const std::function<void(const Item&)>& write) {
    std::unique_lock lock(shared->mutex);
    while (true) {
      shared->changed.wait(lock, [&] { return shared->finished || !shared->waiting.empty(); });
      if (shared->finished) return;
      const Item& item = shared->waiting.front();  // A deque's items stay put as others are added.
      lock.unlock();
      write(item);
      lock.lock();
      shared->waiting.pop_front();
      shared->changed.notify_all();
    }
  }

  std::size_t capacity_;
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
  std::thread thread_;
};

}  // namespace seabattle::net
