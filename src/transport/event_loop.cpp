#include "transport/event_loop.h"

#include <cstdint>

#include "transport/asio.h"

namespace seabattle::net {

EventLoop::EventLoop() : state_(std::make_unique<State>()) {}

EventLoop::~EventLoop() = default;

void EventLoop::post(std::function<void()> task) { asio::post(state_->context, std::move(task)); }

void EventLoop::run(Time until) {
  state_->context.restart();
  state_->context.run_until(until);
}

void EventLoop::start() {
  state_->keep_running.emplace(state_->context.get_executor());
  // NOLINTNEXTLINE(bugprone-exception-escape): ending is better than living on deaf.
  state_->thread = std::async(std::launch::async, [this]() noexcept { state_->context.run(); });
}

void EventLoop::finish(std::function<void()> farewell) {
  if (!state_->thread.valid()) return;
  post(std::move(farewell));
  state_->keep_running.reset();
  state_->thread.wait_for(std::chrono::seconds(1));
  state_->context.stop();
  state_->thread.get();
}

struct Timer::State {
  using Clock = std::chrono::steady_clock;

  asio::basic_waitable_timer<Clock, asio::wait_traits<Clock>, Executor> timer;
  Time due = Time::max();
  std::uint64_t setting = 0;  ///< Asio cannot cancel a wait that has ended but not yet been told.
};

Timer::Timer(EventLoop& loop)
    : state_(std::make_shared<State>(State{decltype(State::timer)(loop.state().context)})) {}

Timer::~Timer() = default;

void Timer::set(Time when, std::function<void()> callback) {
  state_->due = when;
  ++state_->setting;
  state_->timer.expires_at(when);
  state_->timer.async_wait([weak = std::weak_ptr(state_), setting = state_->setting,
                            callback = std::move(callback)](ErrorCode /*cancelled*/) {
    const std::shared_ptr<State> state = weak.lock();
    if (!state || state->setting != setting) return;
    state->due = Time::max();
    callback();
  });
}

void Timer::cancel() {
  state_->due = Time::max();
  ++state_->setting;
  state_->timer.cancel();
}

Time Timer::due() const { return state_->due; }

}  // namespace seabattle::net
