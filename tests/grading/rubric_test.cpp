#include "grading/rubric.h"

#include <gmock/gmock.h>

#include <sstream>

#include "support/files.h"

namespace seabattle::grading {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

Result<Rubric> rubric_from(const std::string& text) {
  std::istringstream input(text);
  return Rubric::read(input);
}

TEST(Rubric, IsTheSameHoweverItIsTypedOrSaved) {
  for (const char* text :
       {"builds 2.5\neach requirement 1\nexit status 3\nbeats hard 4\ntoo close 0%",
        "Lab three\n\nBuilds = 2,5  # Any way.\nEXIT-STATUS: 3\nEach_requirement - 1\n"
        "beats  hard\t4\nToo close 0 %\n",
        "\xEF\xBB\xBFItem;Points;\r\nbuilds;2,5;\r\n;;\r\neach requirement;1;\r\n"
        "exit status;3;\r\nbeats hard;4;\r\ntoo close;0%;\r\n",
        "\"builds\",\"2,5\"\neach requirement,1\nexit status,3\nbeats hard,4.0\ntoo close,0%\n"}) {
    const Result<Rubric> rubric = rubric_from(text);
    ASSERT_TRUE(rubric) << text << rubric.error().text;
    EXPECT_EQ(rubric->builds, 2.5);
    EXPECT_THAT(rubric->requirements, ElementsAre(1, 1, 1, 1, 1, 3, 1));
    EXPECT_THAT(rubric->beats, ElementsAre(0, 0, 4, 0));
    EXPECT_EQ(rubric->too_close, 0);
    EXPECT_EQ(rubric->total(), 15.5);
  }
}

TEST(Rubric, NamesWhatIsWrong) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {"bilds 10", "line 1: there is no item \"bilds\""},
           {"builds 1\nrank", "line 2: \"rank\" needs points"},
           {"builds n/a\nrank 1", "line 1"},
           {"10 builds", "an item and then its points"},
           {"builds 1,000", "thousands"},
           {"builds -5", "needs points"},
           {"builds,2,5", "needs points"},
           {"builds 10%", "needs points"},
           {"builds 1\ntoo close 0.5", "needs a share"},
           {"builds 1\nBuilds 2", "given twice"},
           {"Only a title", "gives no points"},
           {std::string(2000, 'x'), "at most"}}) {
    const Result<Rubric> rubric = rubric_from(text);
    ASSERT_FALSE(rubric) << text;
    EXPECT_THAT(rubric.error().text, HasSubstr(words));
  }
}

TEST(Rubric, TheExampleIsTheUsualOne) {
  const Result<Rubric> example =
      rubric_from(test::read_file(test::source_file("examples/rubric.txt")));
  ASSERT_TRUE(example);
  EXPECT_EQ(*example, Rubric::usual());
  EXPECT_EQ(example->total(), 100);
}

}  // namespace
}  // namespace seabattle::grading
