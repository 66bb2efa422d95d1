#include <gmock/gmock.h>

#include "support/commands.h"
#include "support/regex.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

TEST(Rate, CountsTheMissesOnEachFleetOfAFile) {
  const std::string fleets = sample_fleet().digits() + "\r\n\r\n" + other_fleet().digits();
  // The bot fires in reading order, and the last ship cells are the 99th and the 94th.
  const Finished end =
      run({program("seabattle"), "rate", scripted(), "--fleets", "-", "--json"}, fleets);
  EXPECT_EQ(end.status, 0) << end.err;
  EXPECT_THAT(end.out, ::testing::HasSubstr(R"("games":2,"misses":76.5,"interval":[44.7)"));
  EXPECT_THAT(end.out, ::testing::HasSubstr(R"("placing":[])"));
}

TEST(Rate, HasARowForEachHabitAndLevel) {
  const Finished end = run({program("seabattle"), "rate", "easy", "--games", "1", "--seed", "7"});
  EXPECT_EQ(end.status, 0) << end.err;
  for (const std::string row :
       {"uniform", "sequential", "rim", "inland", "packed", "easy", "medium", "hard", "expert"}) {
    EXPECT_THAT(end.out, contains_regex("  " + row + " +[0-9]+\\.00  \\(1 game\\)"));
  }
}

TEST(Rate, ASeedRepeatsWhateverTheJobs) {
  const auto output = [](const std::string& jobs) {
    const std::string text = run({program("seabattle"), "rate", "medium", "--fleets", "-",
                                  "--games", "4", "--seed", "7", "--jobs", jobs},
                                 kFleetDigits)
                                 .out;
    // The expert cuts its work short by the clock, as it must in a build without optimisation.
    return text.substr(0, text.find(", expert"));
  };
  EXPECT_THAT(output("1"), ::testing::HasSubstr("(4 games)"));
  EXPECT_EQ(output("1"), output("2"));
}

TEST(Rate, NamesTheLineOfABadFleetAndRefusesAnEmptyFile) {
  const std::vector<std::string> command{program("seabattle"), "rate", "easy", "--fleets", "-"};
  const Finished bad = run(command, sample_fleet().digits() + "\n" + std::string(100, '1') + "\n");
  EXPECT_EQ(bad.status, 1);
  EXPECT_EQ(bad.out, "");
  EXPECT_THAT(bad.err, ::testing::HasSubstr("line 2"));
  EXPECT_THAT(run(command).err, ::testing::HasSubstr("holds no fleet"));
}

TEST(Rate, StopsAtAForfeitAndSaysWhy) {
  const Finished end = run({program("seabattle"), "rate", scripted("'1=instead:hello\n'")});
  EXPECT_EQ(end.status, 1);
  EXPECT_EQ(end.out, "");
  EXPECT_THAT(end.err, ::testing::HasSubstr("cannot rate a bot that forfeits"));
  EXPECT_THAT(end.err, ::testing::HasSubstr("hello"));
}

}  // namespace
}  // namespace seabattle::test
