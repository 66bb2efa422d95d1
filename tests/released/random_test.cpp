#include <gtest/gtest.h>
#include <seabattle/base/random.h>

#include <array>
#include <vector>

namespace seabattle::pins {
namespace {

template <class Draw>
auto eight_draws(const Draw& draw) {
  Random random(2026);
  std::vector<decltype(draw(random))> draws(8);
  for (auto& drawn : draws) drawn = draw(random);
  return draws;
}

TEST(Random, NextIsSplitMix64) {
  Random random(0);
  EXPECT_EQ(random.next(), 0xE220A8397B1DCDAFU);
  EXPECT_EQ(random.next(), 0x6E789E6AA1B965F4U);
  EXPECT_EQ(random.next(), 0x06C45D188009454FU);
  static_assert(Random(0).next() == 0xE220A8397B1DCDAFU);
}

TEST(Random, Below) {
  EXPECT_EQ(eight_draws([](Random& random) { return random.below(100); }),
            (std::vector{51, 1, 34, 86, 41, 19, 6, 97}));
}

TEST(Random, Unit) {
  Random random(0);
  EXPECT_EQ(random.unit(), 0.8833108082136426);
  EXPECT_EQ(random.unit(), 0.43152799704850997);
}

TEST(Random, Weighted) {
  const std::array weights{4.0, 0.0, 2.5, 2.0};
  EXPECT_EQ(eight_draws([&](Random& random) { return random.weighted(weights); }),
            (std::vector{3, 2, 2, 0, 3, 2, 3, 3}));
}

TEST(Random, Pick) {
  const std::array items{10, 20, 30};
  EXPECT_EQ(eight_draws([&](Random& random) { return random.pick(items); }),
            (std::vector{20, 30, 30, 10, 10, 10, 10, 20}));
}

TEST(Random, FreshSeedsDiffer) { EXPECT_NE(fresh_seed(), fresh_seed()); }

TEST(Random, StableHashIsFnv1a) {
  EXPECT_EQ(stable_hash(""), 0xCBF29CE484222325U);
  EXPECT_EQ(stable_hash("foobar"), 0x85944171F73967E8U);
  EXPECT_EQ(stable_hash("Оля"), 0x634106B247C2E19EU);
}

TEST(Random, DerivedSeeds) {
  EXPECT_EQ(derived_seed(0, 0), 0xA706DD2F4D197E6FU);
  EXPECT_EQ(derived_seed(1, 2), 0xBCD9DBB49673066BU);
  EXPECT_EQ(derived_seed(2, 1), 0xE06DD043328BD285U);
}

}  // namespace
}  // namespace seabattle::pins
