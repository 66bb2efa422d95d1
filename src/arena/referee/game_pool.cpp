#include "arena/referee/game_pool.h"

#include <algorithm>
#include <atomic>
#include <map>
#include <mutex>
#include <thread>
#include <vector>

#include "platform/cores.h"

namespace seabattle::arena {
namespace {

class Pool {
 public:
  Pool(int count, const platform::Stop& stop, const std::function<ResultHandler(int)>& play,
       Order order)
      : count_(count), stop_(stop), play_(play), order_(order) {}

  void run(int jobs) {
    {
      const int shares = std::min(jobs, count_);
      std::vector<std::jthread> workers(shares);
      for (int share = 0; share < shares; ++share) {
        workers[share] = std::jthread([this, share, shares] {
          // Bots inherit it, so one that floods its cores slows no other game.
          platform::keep_to_share_of_cores(share, shares);
          work();
        });
      }
    }
    if (!handler_failed_) {
      for (const auto& [index, handler] : waiting_) handler();
    }
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  void work() {
    try {
      while (!stop_.requested()) {
        const int index = next_to_play_++;
        if (index >= count_) break;
        handle_in_order(index, play_(index));
      }
    } catch (const platform::Stopped&) {
      return;  // An unfinished game has no result.
    } catch (...) {
      const std::scoped_lock lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      stop_.request();
    }
  }

  void handle_in_order(int index, ResultHandler handler) {
    const std::scoped_lock lock(mutex_);
    waiting_.emplace(order_ == Order::by_index ? index : next_to_handle_, std::move(handler));
    while (!handler_failed_ && waiting_.contains(next_to_handle_)) {
      const auto next = waiting_.extract(next_to_handle_);
      ++next_to_handle_;
      handler_failed_ = true;  // It stays so if the next line throws.
      next.mapped()();
      handler_failed_ = false;
    }
  }

  int count_;
  const platform::Stop& stop_;
  const std::function<ResultHandler(int)>& play_;
  Order order_;
  std::atomic<int> next_to_play_ = 0;

  std::mutex mutex_;
  std::map<int, ResultHandler> waiting_;
  int next_to_handle_ = 0;
  bool handler_failed_ = false;
  std::exception_ptr failure_;
};

}  // namespace

void play_games(int count, int jobs, const platform::Stop& stop,
                const std::function<ResultHandler(int)>& play, Order order) {
  Pool(count, stop, play, order).run(jobs);
}

}  // namespace seabattle::arena
