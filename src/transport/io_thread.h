#pragma once

// Private to this library, like channel.h.

#include <chrono>
#include <future>
#include <utility>  // Boost 1.74 needs this before Asio.

// clang-format off
#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
// clang-format on

namespace seabattle::net {

/// An event loop on a thread of its own.
class IoThread {
 public:
  boost::asio::io_context& context() { return context_; }

  /// Runs until no work is left. An exception ends the program, or it would live on deaf.
  void start() {
    // NOLINTNEXTLINE(bugprone-exception-escape)
    done_ = std::async(std::launch::async, [this]() noexcept { context_.run(); });
  }

  /// Runs `farewell` on the loop, and gives the work that follows a second to finish.
  template <class Farewell>
  void finish(Farewell farewell) {
    if (!done_.valid()) return;
    boost::asio::post(context_, std::move(farewell));
    done_.wait_for(std::chrono::seconds(1));
    context_.stop();
    done_.wait();
  }

 private:
  boost::asio::io_context context_{1};
  std::future<void> done_;
};

}  // namespace seabattle::net
