#include <gtest/gtest.h>

#include <filesystem>

#include "fuzz/targets.h"
#include "support/files.h"

namespace seabattle::fuzz {
namespace {

class Inputs : public ::testing::TestWithParam<Target> {};

TEST_P(Inputs, BreakNoPromise) {
  int count = 0;
  for (const auto& file : std::filesystem::directory_iterator(
           test::source_file("tests/fuzz/inputs/" + std::string(GetParam().name)))) {
    EXPECT_NO_THROW(GetParam().run(test::read_file(file.path()))) << file.path();
    ++count;
  }
  EXPECT_GT(count, 0);
}

INSTANTIATE_TEST_SUITE_P(Kept, Inputs, ::testing::ValuesIn(kTargets),
                         [](const auto& each) { return std::string(each.param.name); });

}  // namespace
}  // namespace seabattle::fuzz
