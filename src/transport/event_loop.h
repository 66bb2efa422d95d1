#pragma once

#include <functional>
#include <memory>

#include "online/messages.h"

namespace seabattle::net {

/// Runs the callbacks of sockets and timers, one at a time. It must outlive them all.
class EventLoop {
 public:
  EventLoop();
  EventLoop(const EventLoop&) = delete;
  EventLoop& operator=(const EventLoop&) = delete;
  ~EventLoop();

  static Time now() { return std::chrono::steady_clock::now(); }

  /// From any thread.
  void post(std::function<void()> task);

  /// On this thread, until no work is left or that time has come.
  void run(Time until = Time::max());

  /// On a thread of its own, until `finish`. An exception there ends the program.
  void start();
  /// Runs `farewell` on the loop, and gives the work that follows a second to finish.
  void finish(std::function<void()> farewell);

  /// Asio's loop, which only this folder sees.
  struct State;
  State& state() { return *state_; }

 private:
  std::unique_ptr<State> state_;
};

/// Calls back once, on its loop.
class Timer {
 public:
  explicit Timer(EventLoop& loop);
  Timer(const Timer&) = delete;
  Timer& operator=(const Timer&) = delete;
  ~Timer();

  /// Replaces any earlier callback.
  void set(Time when, std::function<void()> callback);
  void cancel();
  /// `Time::max()` unless it is set.
  Time due() const;

 private:
  struct State;
  std::shared_ptr<State> state_;
};

}  // namespace seabattle::net
