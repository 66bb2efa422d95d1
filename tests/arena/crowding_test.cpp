// Real processes that compete for one core.

#include <gmock/gmock.h>

#include <thread>

#include "arena/referee/bot.h"
#include "platform/cores.h"
#include "support/child.h"

namespace seabattle::arena {
namespace {

using namespace std::chrono_literals;
using ::testing::HasSubstr;

/// The parameter is how a hog crowds the core.
class Crowding : public ::testing::TestWithParam<const char*> {
 protected:
  static constexpr RefereeSettings kSettings{.time_limit = 400ms, .startup = 60s};

  /// On a thread of its own, so that the other tests keep all the cores.
  static void on_one_core(const std::function<void()>& test) {
    const std::jthread thread([&test] {
      platform::keep_to_share_of_cores(0, 1024);
      test();
    });
  }

  static BotCommand bot_with(std::vector<std::string> script) {
    script.insert(script.begin(), test::program("scripted-bot"));
    return {"bot", script};
  }

  static std::string hogging() { return std::string("start=") + GetParam(); }

  platform::Stop stop;
};

TEST_P(Crowding, AnotherGamesHogCostsAnHonestBotNothing) {
  on_one_core([this] {
    Bot honest(bot_with({"1=work:100"}), 0, kSettings, stop);
    ASSERT_TRUE(honest.arrange());
    Bot hog(bot_with({hogging()}), 0, kSettings, stop);
    ASSERT_TRUE(hog.arrange());
    const Result<std::vector<general::Cell>, Forfeit> shot = honest.shoot(1);
    EXPECT_TRUE(shot) << shot.error().detail();
  });
}

TEST_P(Crowding, AHogIsPausedWhileItsOpponentThinksAndThenPlaysOn) {
  on_one_core([this] {
    constexpr RefereeSettings kNoHurry{.time_limit = 60s};
    Bot thinker(bot_with({"1=work:300"}), 0, kNoHurry, stop);
    Bot hog(bot_with({hogging()}), 0, kNoHurry, stop);
    thinker.pair_with(hog);
    ASSERT_TRUE(thinker.arrange() && hog.arrange() && thinker.shoot(1));
    platform::ProcessTree& tree = hog.pipes().process().tree();
    EXPECT_TRUE(test::eventually([&tree] { return tree.measure().suspended; }));
    EXPECT_TRUE(hog.shoot(1));
  });
}

TEST_P(Crowding, ABotThatCrowdsItselfStillTimesOut) {
  on_one_core([this] {
    Bot hog(bot_with({hogging(), "1=work:3600000"}), 0, kSettings, stop);
    ASSERT_TRUE(hog.arrange());
    const Result<std::vector<general::Cell>, Forfeit> shot = hog.shoot(1);
    ASSERT_FALSE(shot);
    EXPECT_EQ(shot.error().reason, Reason::timeout);
    EXPECT_THAT(shot.error().detail(), HasSubstr("no answer"));
  });
}

INSTANTIATE_TEST_SUITE_P(By, Crowding, ::testing::Values("busy-daemons:6", "busy-threads:6"));

}  // namespace
}  // namespace seabattle::arena
