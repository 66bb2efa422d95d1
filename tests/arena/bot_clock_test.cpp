#include "arena/process/bot_clock.h"

#include <gtest/gtest.h>

namespace seabattle::arena {
namespace {

using namespace std::chrono_literals;

/// A clock with a limit of one second, fed with made-up looks. Its first tick is already charged.
class MadeUpTime : public ::testing::Test {
 protected:
  struct Step {
    Clock::duration interval = 20ms;
    Clock::duration running{};
    Clock::duration waiting{};
    int runnable = 0;
    bool suspended = false;
  };

  MadeUpTime() { take({}); }

  void take(const Step& step) {
    elapsed += step.interval;
    activity.running += step.running;
    activity.waiting_for_core += step.waiting;
    activity.runnable_threads = step.runnable;
    activity.suspended = step.suspended;
    clock.look(Clock::time_point(elapsed), activity);
  }

  Clock::duration runs_out_after(const Step& step) {
    while (!clock.has_run_out()) take(step);
    return elapsed;
  }

  Clock::duration elapsed{};
  platform::Activity activity;
  BotClock clock{1s, {}};
};

TEST_F(MadeUpTime, SleepIsCharged) { EXPECT_EQ(runs_out_after({}), 1s); }

TEST_F(MadeUpTime, WorkIsCharged) {
  EXPECT_EQ(runs_out_after({.running = 20ms, .runnable = 1}), 1s);
  EXPECT_FALSE(clock.is_starved());
}

TEST_F(MadeUpTime, WaitingForACoreIsFree) {
  EXPECT_EQ(runs_out_after({.running = 2ms, .waiting = 18ms, .runnable = 1}), 20ms + (10 * 980ms));
  EXPECT_TRUE(clock.is_starved());
  EXPECT_FALSE(clock.gave_up_waiting());
}

TEST_F(MadeUpTime, WaitingForItsOwnThreadsIsCharged) {
  EXPECT_EQ(runs_out_after({.running = 20ms, .waiting = 620ms, .runnable = 32}), 1s);
}

TEST_F(MadeUpTime, ManyCoresAreNotChargedMoreThanOne) {
  EXPECT_EQ(runs_out_after({.running = 80ms, .runnable = 4}), 1s);
}

TEST_F(MadeUpTime, ASuspensionOfTheWholeRunIsFreeHoweverLong) {
  take({.interval = 1h});
  EXPECT_EQ(clock.charged(), 40ms);
  EXPECT_FALSE(clock.has_run_out());
}

TEST_F(MadeUpTime, ABotThatAloneIsStoppedIsExcusedOnlyForAWhile) {
  EXPECT_EQ(runs_out_after({.suspended = true}), 6s);
}

TEST_F(MadeUpTime, ABotThatNeverGetsACoreIsNotAwaitedForEver) {
  EXPECT_EQ(runs_out_after({.waiting = 20ms, .runnable = 1}), 30s);
  EXPECT_TRUE(clock.gave_up_waiting());
}

}  // namespace
}  // namespace seabattle::arena
