#include "base/random.h"

#include <gtest/gtest.h>

#include <array>

namespace seabattle {
namespace {

TEST(Random, MatchesThePublishedSplitMix64Sequence) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
}

TEST(Random, WeightedChoiceFollowsTheWeights) {
  Random random(1);
  const std::array<double, 4> weights{0, 1, 3, 0};
  std::array<int, 4> chosen{};
  for (int i = 0; i < 8000; ++i) ++chosen.at(random.weighted(weights));
  EXPECT_EQ(chosen[0] + chosen[3], 0);
  EXPECT_NEAR(chosen[1], 2000, 150);
}

TEST(Random, NeighbouringSeedsShareNoStream) {
  EXPECT_NE(derived_seed(1, 0), derived_seed(0, 1));
  EXPECT_NE(derived_seed(1, 0), derived_seed(1, 1));
}

}  // namespace
}  // namespace seabattle
