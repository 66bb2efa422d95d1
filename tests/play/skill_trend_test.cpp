#include "play/skill_trend.h"

#include <gmock/gmock.h>

#include "engine/general/appraisal.h"
#include "plain_review.h"
#include "play/kept_games.h"
#include "play/stepped_engine.h"

namespace seabattle::play {
namespace {

double reviewed_skill(const Record& record) {
  return performance(record.game, plain_review(record.game), *record.keeper).accuracy();
}

TEST(SkillTrend, AgreesWithTheReviewAndLeavesHintedGamesOutOfTheMean) {
  std::vector<Record> games{won_with_misses(0), won_with_misses(2)};
  games[0].date = "2026-01-01T00:00:00Z";
  games[1].hinted = true;
  SteppedEngine engine;
  std::vector<bool> oldest_was_known;
  const SkillTrend trend(games, "", engine, [&] {
    oldest_was_known.push_back(trend.points().front().skill.has_value());
  });
  EXPECT_EQ(said(trend.summary()), "Working it out…");
  engine.settle();

  EXPECT_THAT(oldest_was_known, ::testing::ElementsAre(false, true));
  ASSERT_EQ(trend.points().size(), 2U);
  EXPECT_EQ(trend.points()[0].date, games[0].date);
  EXPECT_TRUE(trend.points()[1].hinted);
  const double skill = reviewed_skill(games[0]);
  EXPECT_NEAR(trend.points()[0].skill.value(), skill, 1e-6);
  EXPECT_NEAR(trend.points()[1].skill.value(), reviewed_skill(games[1]), 1e-6);
  EXPECT_EQ(said(trend.summary()), "Skill: " + said(percentage(skill)) + " over 1 game");
}

TEST(SkillTrend, WorksOutOnlyWhatItsCacheLacks) {
  std::vector<Record> games{won_with_misses(0)};
  SteppedEngine engine;
  const SkillTrend first(games, "", engine, [] {});
  EXPECT_EQ(engine.settle(), 20);
  games.push_back(won_with_misses(1));
  const SkillTrend second(games, first.cache(), engine, [] {});
  EXPECT_EQ(second.points()[0].skill, first.points()[0].skill);
  EXPECT_EQ(engine.settle(), 21);

  const std::string key = first.cache().substr(0, first.cache().find(':') + 1);
  for (const std::string& damaged : {key, key + "\"high\"}", std::string("[1]")}) {
    EXPECT_EQ(SkillTrend(games, damaged, engine, [] {}).points()[0].skill, std::nullopt);
  }
}

TEST(SkillTrend, TakesTheKeepersLatestGamesOfSomeLength) {
  std::vector<Record> games(SkillTrend::kMostGames + 3, won_with_misses(0));
  for (std::size_t i = 0; i < games.size(); ++i) games[i].date = std::to_string(i);
  games[20].keeper.reset();
  games.back() = resigned_after({"A 0", "B 0"});
  SteppedEngine engine;
  const SkillTrend trend(games, "", engine, [] {});
  EXPECT_EQ(trend.points().size(), SkillTrend::kMostGames);
  EXPECT_EQ(trend.points().front().date, "1");
  EXPECT_EQ(trend.points().back().date, "51");
  EXPECT_EQ(said(SkillTrend({}, "", engine, [] {}).summary()),
            "Play without the hint to see your skill.");
}

}  // namespace
}  // namespace seabattle::play
