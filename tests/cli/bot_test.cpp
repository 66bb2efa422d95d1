// seabattle-bot as a process, under each known referee's dialect.

#include <gmock/gmock.h>

#include "support/commands.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

struct Dialect {
  std::string name;
  std::string line_end = "\n";
  std::string enemy_shot = "Enemy shooted into G 4\n";
  bool redundant_shoot = false;
  bool kill_before_win = false;
};

/// Lets the bot sink the sample fleet, and gives all that it printed.
std::vector<std::string> play_solo(const Dialect& dialect, const std::string& seed) {
  Child bot({program("seabattle-bot"), "--level", "medium", "--seed", seed});
  const auto send = [&](const std::string& line) { bot.write(line + dialect.line_end); };
  std::vector<std::string> printed(10);
  send("Arrange!");
  std::string digits;
  for (std::string& row : printed) digits += row = bot.read_line();
  EXPECT_TRUE(Fleet::from_digits(digits));

  Position known;
  send("Shoot!");
  while (true) {
    printed.push_back(bot.read_line());
    const Cell shot = cell(printed.back());
    EXPECT_FALSE(known.fired().contains(shot));
    const Answer answer = sample_fleet().answer(shot, known.fired());
    known.record(shot, answer);
    if (known.afloat().total() == 0) break;
    send(std::array{"Miss", "Hit", "Kill"}.at(static_cast<std::size_t>(answer)));
    if (answer == Answer::miss) bot.write(dialect.enemy_shot);
    if (answer == Answer::miss || dialect.redundant_shoot) send("Shoot!");
  }
  send(dialect.kill_before_win ? "Kill\nShoot!\nWin!" : "Win!");
  const Finished end = bot.wait();
  EXPECT_EQ(end.status, 0);
  EXPECT_EQ(end.out, "");
  return printed;
}

TEST(BotProgram, PlaysTheSameGameInEveryDialect) {
  const std::vector<std::string> plain = play_solo({}, "1");
  for (const Dialect& dialect : std::vector<Dialect>{
           {.name = "CRLF", .line_end = "\r\n"},
           {.name = "no enemy shots", .enemy_shot = ""},
           {.name = "NUL lines",
            .enemy_shot = "Enemy shooted at A 0\n" + std::string(20, '\0') + "\n"},
           {.name = "NUL padding", .enemy_shot = "Enemy shooted at A 0\n" + std::string(20, '\0')},
           {.name = "redundant Shoot!", .redundant_shoot = true},
           {.name = "Kill before Win!", .kill_before_win = true}}) {
    EXPECT_EQ(play_solo(dialect, "1"), plain) << dialect.name;
  }
  EXPECT_NE(play_solo({}, "2"), plain);
}

TEST(BotProgram, ExitsQuietlyOnAVerdictOrTheEndOfInputAtAnyMoment) {
  for (const char* verdict : {"Win!\n", "Lose\n"}) {
    Child bot({program("seabattle-bot")});
    bot.write(verdict);
    const Finished end = bot.wait();
    EXPECT_EQ(end.status, 0);
    EXPECT_EQ(end.out, "");
  }
  EXPECT_EQ(run({program("seabattle-bot")}).status, 0);
  EXPECT_EQ(lines_of(run({program("seabattle-bot")}, "Hit\nwhat?\nArrange!").out).size(), 10U);
}

TEST(BotProgram, PlacesAFreshFleetEachTime) {
  EXPECT_NE(run({program("seabattle-bot")}, "Arrange!\n").out,
            run({program("seabattle-bot")}, "Arrange!\n").out);
}

TEST(BotProgram, FiresOnAtAnEleventhShip) {
  Child bot({program("seabattle-bot"), "--level", "easy", "--seed", "1"});
  Position known;
  bot.write("Shoot!\n");
  while (known.afloat().total() > 0) {
    const Cell shot = cell(bot.read_line());
    const Answer answer = sample_fleet().answer(shot, known.fired());
    known.record(shot, answer);
    bot.write(std::array{"Miss\nShoot!\n", "Hit\n", "Kill\n"}.at(static_cast<std::size_t>(answer)));
  }
  EXPECT_FALSE(known.fired().contains(cell(bot.read_line())));
}

}  // namespace
}  // namespace seabattle::test
