#include "online/duty_clock.h"

#include <algorithm>

namespace seabattle::net {

Time DutyClock::end(std::optional<Time> away_since) const {
  if (due_ == Time::max()) return due_;
  if (away_since) return std::max(due_, *away_since) + absence_left_;
  return was_pinged_ ? due_ + silence_left_ : due_;
}

void DutyClock::give_back_lost_time(std::optional<Time> away_since, Time last_heard, Time now) {
  if (due_ == Time::max()) return;
  const Time noticed = std::max(away_since.value_or(now), since_);
  const Time::duration absence = std::min(now - noticed, absence_left_);
  due_ += absence;
  absence_left_ -= absence;

  // A working connection is heard from after every ping.
  const bool was_silent = was_pinged_ || noticed - last_heard > kPingInterval + Seconds(1);
  was_pinged_ = false;
  if (!was_silent) return;
  const Time silent_since = std::max(last_heard, since_);
  const Time::duration silence = std::min(noticed - silent_since, silence_left_);
  due_ += silence;
  silence_left_ -= silence;
}

}  // namespace seabattle::net
