#pragma once

#include <chrono>
#include <optional>

#include "platform/process_tree.h"

namespace seabattle::arena {

using Clock = std::chrono::steady_clock;

/// The time that a bot is charged for one answer. It counts while the bot computes or sleeps, and
/// not while others keep it from a core or the whole run is suspended. It reads no clock itself.
///
/// Looking at a bot's processes costs more than most answers take, so the first look comes only
/// after one tick.
class BotClock {
 public:
  /// However little it is charged, a bot is waited for only this many times its limit, and
  /// `kLongestExtraWait` more. Otherwise one that starves itself could hold a game for ever.
  static constexpr int kLongestWaitInLimits = 20;
  static constexpr std::chrono::seconds kLongestExtraWait{10};

  /// How long a bot may be stopped free of charge while the referee is not. A scheduler signals
  /// processes one by one, but a bot may also stop itself.
  static constexpr std::chrono::seconds kLongestLoneSuspension{5};

  BotClock(Clock::duration limit, Clock::time_point start);

  /// When `look` should next be called.
  Clock::time_point next_look() const { return looked_at_ + tick_; }

  void look(Clock::time_point now, const platform::Activity& activity);

  /// With the time since the last look.
  Clock::duration charged_by(Clock::time_point now) const;

  bool has_run_out() const { return charged() >= limit_ || gave_up_waiting(); }

  /// The wait has been too long, though the bot has not had its whole limit.
  bool gave_up_waiting() const;

  /// Whether the bot loses a good part of its time waiting for a core.
  bool is_starved() const;

  Clock::duration limit() const { return limit_; }
  Clock::duration charged() const;

 private:
  Clock::duration excuse_for(Clock::duration interval, const platform::Activity& activity);

  Clock::duration limit_;
  Clock::duration tick_;
  Clock::time_point looked_at_;
  std::optional<platform::Activity> last_seen_;
  Clock::duration elapsed_{};
  Clock::duration excused_{};
  Clock::duration running_{};
  Clock::duration referee_awake_{};
  Clock::duration lone_suspension_{};
};

}  // namespace seabattle::arena
