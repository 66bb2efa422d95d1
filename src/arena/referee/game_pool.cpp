#include "arena/referee/game_pool.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

namespace seabattle::arena {
namespace {

class Pool {
 public:
  Pool(int count, const Stop& stop, const std::function<Delivery(int)>& play, Order order)
      : count_(count), stop_(stop), play_(play), order_(order) {}

  void run(int jobs) {
    {
      std::vector<std::jthread> workers(std::min(jobs, count_));
      for (std::jthread& worker : workers) worker = std::jthread([this] { work(); });
    }
    if (!delivery_failed_) {
      for (const auto& [index, delivery] : waiting_) delivery();
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    try {
      for (int index = next_to_play_++; index < count_ && !stop_.requested();
           index = next_to_play_++) {
        deliver(index, play_(index));
      }
    } catch (const Stopped&) {  // NOLINT(bugprone-empty-catch): an unfinished game has no result.
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_.request();
    }
  }

  void deliver(int index, Delivery delivery) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(order_ == Order::by_index ? index : next_to_deliver_, std::move(delivery));
    while (!delivery_failed_ && waiting_.contains(next_to_deliver_)) {
      const auto next = waiting_.extract(next_to_deliver_++);
      delivery_failed_ = true;  // It stays so if the next line throws.
      next.mapped()();
      delivery_failed_ = false;
    }
  }

  int count_;
  const Stop& stop_;
  const std::function<Delivery(int)>& play_;
  Order order_;
  std::atomic<int> next_to_play_ = 0;

  std::mutex mutex_;
  std::map<int, Delivery> waiting_;
  int next_to_deliver_ = 0;
  bool delivery_failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void play_games(int count, int jobs, const Stop& stop, const std::function<Delivery(int)>& play,
                Order order) {
  Pool(count, stop, play, order).run(jobs);
}

}  // namespace seabattle::arena
