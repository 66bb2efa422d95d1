#include "arena/process/bot_clock.h"

#include <algorithm>

namespace seabattle::arena {
namespace {

constexpr Clock::duration kShortestTick = std::chrono::milliseconds(1);
constexpr Clock::duration kLongestTick = std::chrono::milliseconds(20);
constexpr int kTicksInLimit = 50;

// A look that comes this late means that the referee was suspended, and most likely the bot too.
constexpr Clock::duration kSuspension = std::chrono::milliseconds(250);

}  // namespace

BotClock::BotClock(Clock::duration limit, Clock::time_point start)
    : limit_(limit),
      tick_(std::clamp(limit / kTicksInLimit, kShortestTick, kLongestTick)),
      looked_at_(start) {}

void BotClock::look(Clock::time_point now, const platform::Activity& activity) {
  const Clock::duration interval = now - looked_at_;
  elapsed_ += interval;
  referee_awake_ += std::min(interval, kSuspension);
  excused_ += excuse_for(interval, activity);
  // The first tick is charged in any case, so it is taken as work.
  running_ += last_seen_ ? activity.running - last_seen_->running : std::min(interval, tick_);
  looked_at_ = now;
  last_seen_ = activity;
}

Clock::duration BotClock::excuse_for(Clock::duration interval, const platform::Activity& activity) {
  const Clock::duration our_delay = interval - std::min(interval, tick_);
  if (!last_seen_ || interval > kSuspension) return our_delay;
  if (activity.suspended && lone_suspension_ < kLongestLoneSuspension) {
    lone_suspension_ += interval;
    return interval;
  }
  const Clock::duration its_delay = activity.waiting_for_core - last_seen_->waiting_for_core;
  // If we were kept from a core, so is a bot that wants one, even if no count shows it yet.
  return activity.runnable_threads > 0 ? std::max(its_delay, our_delay) : its_delay;
}

Clock::duration BotClock::charged() const {
  // A bot's threads also wait for each other. That is no excuse, so all their work is charged.
  return std::clamp(elapsed_ - excused_, std::min(running_, elapsed_), elapsed_);
}

Clock::duration BotClock::charged_by(Clock::time_point now) const {
  return charged() + std::min(now - looked_at_, tick_);
}

bool BotClock::gave_up_waiting() const {
  return charged() < limit_ &&
         referee_awake_ >= (kLongestWaitInLimits * limit_) + kLongestExtraWait;
}

bool BotClock::is_starved() const {
  const bool wants_core = last_seen_ && last_seen_->runnable_threads > 0;
  return wants_core && elapsed_ - charged() > charged() / 2;
}

}  // namespace seabattle::arena
