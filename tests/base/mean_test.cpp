#include "base/mean.h"

#include <gtest/gtest.h>

namespace seabattle::test {
namespace {

TEST(Mean, GivesStudentsInterval) {
  Mean mean;
  mean.add(1);
  EXPECT_EQ(mean.margin(), 0);
  mean.add(3);
  EXPECT_NEAR(mean.margin(), 12.706, 1e-3);
  for (const double value : {2, 2, 0, 4}) mean.add(value);
  EXPECT_DOUBLE_EQ(mean.value(), 2);
  EXPECT_NEAR(mean.standard_error(), 0.57735, 1e-5);
  EXPECT_NEAR(mean.margin(), 2.571 * 0.57735, 3e-3);
}

}  // namespace
}  // namespace seabattle::test
