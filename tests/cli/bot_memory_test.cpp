#include <gmock/gmock.h>

#include "support/child.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

/// Referees a bot with that memory against the sample fleet. Gives its misses.
int misses_with_memory(const std::string& path) {
  Child bot({program("seabattle-bot"), "--seed", "1", "--memory", path});
  bot.write("Arrange!\nEnemy shooted into G 4\nShoot!\n");
  for (int row = 0; row < kBoardSize; ++row) bot.read_line();
  const Fleet fleet = sample_fleet();
  CellSet fired;
  while (true) {
    const Cell shot = cell(bot.read_line());
    const Answer answer = fleet.answer(shot, fired);
    fired.insert(shot);
    if (fired.contains(fleet.cells())) break;
    bot.write(answer == Answer::miss  ? "Miss\nShoot!\n"
              : answer == Answer::hit ? "Hit\n"
                                      : "Kill\n");
  }
  bot.write("Win!\n");
  const Finished end = bot.wait();
  EXPECT_EQ(end.status, 0);
  EXPECT_EQ(end.err, "");
  return (fired - fleet.cells()).size();
}

TEST(BotMemory, KeepsTheWholeGameAndLearnsFromIt) {
  const Scratch scratch;
  const std::string path = scratch / "memory.json";
  const int first = misses_with_memory(path);
  const std::string saved = read_file(path);
  EXPECT_EQ(std::ranges::count(saved, '#'), Fleet::kCells);
  EXPECT_THAT(saved, ::testing::HasSubstr(R"("enemy_shots":["G 4"])"));
  misses_with_memory(path);
  EXPECT_LT(misses_with_memory(path), first / 3);
}

TEST(BotMemory, AWinByForfeitSinksNothing) {
  const Scratch scratch;
  run({program("seabattle-bot"), "--memory", scratch / "m"},
      "Arrange!\nShoot!\nMiss\nShoot!\nWin!\n");
  EXPECT_THAT(read_file(scratch / "m"), ::testing::HasSubstr("enemy_field"));
  EXPECT_EQ(std::ranges::count(read_file(scratch / "m"), '#'), 0);
}

TEST(BotMemory, PlaysOnWithADamagedFileAndLeavesItAlone) {
  const Scratch scratch;
  write_file(scratch / "m", "my notes");
  const Finished end =
      run({program("seabattle-bot"), "--memory", scratch / "m"}, "Arrange!\nShoot!\nMiss\nLose\n");
  EXPECT_EQ(end.status, 0);
  EXPECT_EQ(lines_of(end.out).size(), 11U);
  EXPECT_THAT(end.err, ::testing::HasSubstr(scratch / "m: it is not JSON"));
  EXPECT_EQ(read_file(scratch / "m"), "my notes");
}

TEST(BotMemory, OnlyTheExpertTakesItOrThinks) {
  for (const char* option : {"--memory", "--think"}) {
    const Finished end = run({program("seabattle-bot"), "--level", "hard", option, "5"});
    EXPECT_EQ(end.status, 2);
    EXPECT_THAT(end.err, ::testing::HasSubstr("only for --level expert"));
  }
}

}  // namespace
}  // namespace seabattle::test
