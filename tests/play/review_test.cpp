#include "play/review.h"

#include <gmock/gmock.h>

#include "plain_review.h"
#include "play/commentary.h"
#include "play/kept_games.h"
#include "play/stepped_engine.h"

namespace seabattle::play {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Both open on a best cell. Ann then hits A 7 and A 6, and ignores the ship at step 5. At step 6
/// the computer fires into the middle, and at step 7 Ann fires where no ship can be.
Record careless_game() { return resigned_after({"C 0", "C 0", "A 7", "A 6", "C 1", "E 4", "B 8"}); }

TEST(CostliestChoices, AreTheKeepersWorstFirstAndGoRound) {
  SteppedEngine engine;
  Review review(careless_game(), engine, [] {});
  review.go_to_next_costliest();
  EXPECT_EQ(review.step(), 1);
  engine.settle();
  ASSERT_THAT(review.costliest(), ElementsAre(7, 5));

  review.go_to_next_costliest();
  EXPECT_THAT(said(shot_commentary(review)),
              ::testing::StartsWith("Shot 7 of 7. Ann: B9, miss. Costly choice 1 of 2.\n"
                                    "Wasted: no ship could be there. The best was A"));
  review.go_to_next_costliest();
  EXPECT_EQ(review.step(), 5);
  review.go_to_next_costliest();
  EXPECT_EQ(review.step(), 7);
}

TEST(CostliestChoices, AreBothPlayersInAGameWithoutAKeeper) {
  SteppedEngine engine;
  Record game = careless_game();
  game.keeper.reset();
  Review review(game, engine, [] {});
  engine.settle();
  EXPECT_THAT(review.costliest(), ElementsAre(7, 5, 6));
}

TEST(Review, JudgesAsTheLibraryDoesAndShowsTheFiveCostliest) {
  SteppedEngine engine;
  Record game = won_with_misses(4);
  game.hinted = true;
  Review stepped(game, engine, [] {});
  engine.settle();
  const std::vector<general::ShotReview> expected = plain_review(game.game);
  ASSERT_EQ(stepped.shots().size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_EQ(stepped.shots()[i].chance, expected[i].chance);
    EXPECT_EQ(stepped.shots()[i].best, expected[i].best);
  }
  EXPECT_EQ(stepped.costliest().size(), 5U);
  EXPECT_EQ(said(appraisal(stepped, Side(0)).at(0)), "24 shots, 0 wasted, with the hint");
  EXPECT_EQ(said(appraisal(stepped, Side(1)).at(0)), "4 shots, 0 wasted");
  EXPECT_THAT(said(appraisal(stepped, Side(1)).back()), HasSubstr("misses; usually 36"));
}

TEST(Review, StopsItsWorkWhenItIsClosed) {
  SteppedEngine engine;
  std::optional<Review> review(std::in_place, careless_game(), engine, [] {});
  ASSERT_TRUE(engine.step());
  review.reset();
  EXPECT_EQ(engine.settle(), 1);
}

}  // namespace
}  // namespace seabattle::play
