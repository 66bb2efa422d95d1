#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <set>
#include <thread>

#include "base/json.h"
#include "record/audit.h"
#include "support/commands.h"

namespace seabattle::test {
namespace {

using ::testing::AllOf;
using ::testing::ContainsRegex;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Not;

long occurrences(const std::string& text, const std::string& part) {
  return std::ranges::count_if(lines_of(text), [&](const std::string& line) {
    return line.find(part) != std::string::npos;
  });
}

TEST(Match, OneGameShowsBothBoardsAndKeepsATranscript) {
  const Scratch scratch;
  const Finished match =
      seabattle({"match", scripted(), scripted(), "--transcript", scratch / "t"});
  EXPECT_EQ(match.status, 0);
  EXPECT_THAT(match.out, AllOf(HasSubstr("9 # o o o o o o o S .      9 # o o o o o o o # ."),
                               HasSubstr("scripted-bot (A) wins"), Not(HasSubstr("\x1B"))));
  EXPECT_THAT(read_file(scratch / "t"),
              AllOf(ContainsRegex("[0-9]\\.[0-9]+ scripted-bot .A. < Arrange!\n"),
                    HasSubstr("scripted-bot (B) > A 0\n"), HasSubstr("(B) < Lose\n")));
}

TEST(Match, ATranscriptHasTheBotsStandardErrorUpToALimit) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "noisy");
  write_file(scratch / "noisy/run",
             "#!/bin/sh\ncat greeting >&2\nseq 9000 >&2\nexec " + scripted() + "\n");
  write_file(scratch / "noisy/greeting", "from its own folder\n");
  std::filesystem::permissions(scratch / "noisy/run", std::filesystem::perms::owner_all);
  const Finished match = seabattle(
      {"match", scratch / "noisy/", "easy", "--time-limit", "60", "--transcript", scratch / "t"});
  EXPECT_THAT(match.out, Not(HasSubstr("forfeit")));
  EXPECT_THAT(read_file(scratch / "t"),
              AllOf(HasSubstr(" noisy ! from its own folder\n"), HasSubstr(" noisy ! 4000\n"),
                    HasSubstr("no more standard error"), Not(HasSubstr("! 9000"))));
}

TEST(Match, AlternatesTheFirstShotAndASeedRepeatsAtAnyNumberOfJobs) {
  const Scratch scratch;
  for (const char* jobs : {"1", "2"}) {
    const Finished match =
        seabattle({"match", "easy", "medium", "--games", "6", "--seed", "5", "--jobs", jobs,
                   "--time-limit", "60", "--record", scratch / "r", "--json"});
    const auto result = *parse_json(match.out);
    EXPECT_EQ(result["games"], 6);
    EXPECT_EQ(result["wins"][0].get<int>() + result["wins"][1].get<int>(), 6);
    EXPECT_LT(result["interval"][0], result["interval"][1]);
  }
  const std::vector<Record> games = games_of(scratch / "r");
  ASSERT_EQ(games.size(), 12U);
  for (int i = 0; i < 6; ++i) {
    EXPECT_FALSE(audit(games[i]));
    EXPECT_EQ(games[i].game.first(), Side(i % 2));
    EXPECT_EQ(games[i].game, games[i + 6].game);
    EXPECT_NE(games[i].fleets, games[i + 1].fleets);
  }
}

TEST(Match, WarnsOnceOfQuirksAndOfGamesThatRepeat) {
  const Finished match = seabattle({"match", scripted("start=crlf"), "easy", "--games", "4"});
  EXPECT_EQ(occurrences(match.err, "CRLF"), 1);
  EXPECT_EQ(occurrences(match.err, "not independent"), 1);
  EXPECT_THAT(match.out, HasSubstr("95% interval"));
}

TEST(Match, SumsUpForfeitsAndStopsWhenTheSequentialTestDecides) {
  const Finished match =
      seabattle({"match", "easy", scripted("2=exit:3"), "--sprt", "--elo1", "400", "--jobs", "1"});
  EXPECT_THAT(match.out, AllOf(HasSubstr("forfeited 5 games (crash)"),
                               HasSubstr("shot 2: it exited with status 3"),
                               HasSubstr("SPRT: easy is +400 Elo")));
}

TEST(Match, RunsExactlyTheProgramWhosePathHasASpace) {
  const Scratch scratch;
  std::filesystem::create_symlink(program("scripted-bot"), scratch / "my bot");
  std::filesystem::create_symlink("/bin/false", scratch / "my");
  const Finished match = seabattle({"match", scratch / "my bot", scripted()});
  EXPECT_THAT(match.out, HasSubstr("my bot wins"));

  std::filesystem::create_directory(scratch / "v2");
  std::filesystem::create_symlink(program("scripted-bot"), scratch / "v2/my bot");
  EXPECT_THAT(seabattle({"match", scratch / "v2/my bot", scratch / "my bot"}).out,
              HasSubstr("v2/my bot wins"));
}

TEST(Match, AProgramThatCannotRunIsAUsageErrorAndNoLoss) {
  const Scratch scratch;
  std::filesystem::create_directory(scratch / "empty");
  write_file(scratch / "bot.rs", "");
  write_file(scratch / "plain", "#!/bin/sh\n");
  write_file(scratch / "crlf", "#!/bin/sh\r\n");
  write_file(scratch / "text", "echo\n");
  for (const char* name : {"crlf", "text"}) {
    std::filesystem::permissions(scratch / name, std::filesystem::perms::owner_all);
  }
  for (const auto& [name, cause] : {std::pair{"missing", "there is no program"},
                                    {"my labs/bot.py", "my labs/bot.py\", and no program"},
                                    {"plain", "not executable"},
                                    {"bot.rs", "Compile it first"},
                                    {"crlf", "CRLF"},
                                    {"text", "#! line"},
                                    {"empty", "is a folder"}}) {
    const Finished match = seabattle({"match", "easy", scratch / name, "--record", scratch / "r"});
    EXPECT_EQ(match.status, 2);
    EXPECT_THAT(match.err, HasSubstr(cause));
    EXPECT_EQ(read_file(scratch / "r"), "");
  }
}

TEST(Match, NeverChargesABotForTheRefereesOwnDelay) {
  const Scratch scratch;
  Child match(seabattle_with(
      {"match", scripted("5=freeze-referee"), scripted(), "--record", scratch / "r"}));
  const std::string stat = "/proc/" + std::to_string(match.pid()) + "/stat";
  ASSERT_TRUE(eventually([&] { return read_file(stat).find(") T ") != std::string::npos; }));
  std::this_thread::sleep_for(std::chrono::milliseconds(1300));
  match.signal(SIGCONT);
  match.wait();
  EXPECT_EQ(games_of(scratch / "r").at(0).reason, Reason::sunk);
}

/// A match of one game, once its first bot is at work on a shot.
struct BusyMatch {
  explicit BusyMatch(const std::string& work, const std::string& time_limit)
      : referee(seabattle_with({"match", scripted("1=pid:" + scratch / "pid" + " 1=work:" + work),
                                scripted(), "--time-limit", time_limit, "--startup", "60",
                                "--record", scratch / "r"})) {
    eventually([this] { return !survivors(scratch / "pid").empty(); });
    bot = survivors(scratch / "pid").at(0);
  }

  Scratch scratch;
  Child referee;
  pid_t bot = 0;
};

TEST(Match, AGameGoesOnAfterTheRefereeAndItsBotsAreSuspended) {
  using namespace std::chrono_literals;
  BusyMatch match("400", "1");
  kill(match.bot, SIGSTOP);
  match.referee.signal(SIGSTOP);
  std::this_thread::sleep_for(1200ms);
  match.referee.signal(SIGCONT);
  std::this_thread::sleep_for(1200ms);  // A scheduler need not wake them at the same moment.
  kill(match.bot, SIGCONT);
  match.referee.wait();
  EXPECT_EQ(games_of(match.scratch / "r").at(0).reason, Reason::sunk);
}

TEST(Match, RecordsNothingWhenItsBotsAreSignalledJustBeforeIt) {
  for (const int signal : {SIGTERM, SIGKILL}) {
    BusyMatch match("3600000", "1h");
    kill(match.bot, signal);
    std::this_thread::sleep_for(std::chrono::milliseconds(30));
    match.referee.signal(SIGTERM);
    EXPECT_EQ(match.referee.wait().status, 128 + SIGTERM);
    EXPECT_EQ(read_file(match.scratch / "r"), "");
  }
}

TEST(Match, WhenBothBotsFailEachHasItsOwnReason) {
  const std::string talker = scripted("'start=print:hello\n'");
  EXPECT_THAT(seabattle({"match", talker, "false"}).out,
              AllOf(HasSubstr("forfeits (bad-fleet)"), HasSubstr("\nfalse forfeits (crash)")));
  const Json forfeits =
      parse_json(seabattle({"match", talker, "false", "--games", "2", "--json"}).out)
          ->at("forfeits");
  ASSERT_EQ(forfeits.size(), 2U);
  for (const int player : {0, 1}) {
    EXPECT_EQ(forfeits[player]["player"], player);
    EXPECT_EQ(forfeits[player]["reason"], player == 0 ? "bad-fleet" : "crash");
    EXPECT_EQ(forfeits[player]["count"], 2);
  }
}

TEST(Match, ResumesOnlyUnderTheSameTermsAndFillsTheGaps) {
  const Scratch scratch;
  const auto resume = [&scratch](const std::string& time_limit) {
    return seabattle({"match", "easy", "easy", "--games", "5", "--seed", "1", "--resume",
                      "--record", scratch / "r", "--time-limit", time_limit});
  };
  resume("60");
  std::vector<Record> games = games_of(scratch / "r");
  games.at(1).terms = "";  // As the first release wrote it.
  write_file(scratch / "r", to_json(games.at(2)) + '\n' + to_json(games.at(1)) + '\n');

  const Finished refused = resume("30");
  EXPECT_EQ(refused.status, 2);
  EXPECT_THAT(refused.err, HasSubstr("played with \"60000 ms, 3000 ms to start\" and not \"30000"));

  EXPECT_THAT(resume("1min").err, HasSubstr("without their time limit"));
  std::vector<int> numbers;
  for (const Record& game : games_of(scratch / "r")) numbers.push_back(game.number.value());
  EXPECT_THAT(numbers, ::testing::ElementsAre(3, 2, 1, 4, 5));
}

TEST(Match, AnInterruptEndsTheGamesInProgressAndAllTheirProcesses) {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    const Scratch scratch;
    Child match(seabattle_with({"match", scripted("start=breed:" + scratch / "pids" + " 1=hang"),
                                "easy", "--games", "9", "--jobs", "2", "--time-limit", "3600"}));
    ASSERT_TRUE(eventually([&] { return survivors(scratch / "pids").size() == 6; }));
    match.signal(signal);
    const Finished end = match.wait();
    EXPECT_EQ(end.status, 128 + signal);
    EXPECT_THAT(end.err, HasSubstr("--games 9\n"));
    EXPECT_THAT(survivors(scratch / "pids"), IsEmpty());
  }
}

TEST(Match, ABotDiesWithARefereeThatIsKilledOutright) {
  const Scratch scratch;
  Child match(seabattle_with({"match", scripted("start=pid:" + scratch / "pids" + " 1=hang"),
                              "easy", "--time-limit", "3600"}));
  ASSERT_TRUE(eventually([&] { return survivors(scratch / "pids").size() == 1; }));
  match.signal(SIGKILL);
  EXPECT_TRUE(eventually([&] { return survivors(scratch / "pids").empty(); }));
}

TEST(Match, ThePrintedCommandResumesWithNoGameLostOrDoubled) {
  const Scratch scratch;
  Child match(seabattle_with({"match", scripted("1=sleep:100"), "easy", "--games", "30",
                              "--time-limit", "60", "--record", scratch / "my games"}));
  ASSERT_TRUE(eventually([&] { return !read_file(scratch / "my games").empty(); }));
  match.signal(SIGINT);
  const Finished stopped = match.wait();
  ASSERT_EQ(stopped.status, 130);
  EXPECT_THAT(stopped.err,
              HasSubstr("Stopped after " + std::to_string(games_of(scratch / "my games").size())));

  EXPECT_THAT(run({"sh", "-c", lines_of(stopped.err).back()}).out, HasSubstr("in 30 games"));
  std::set<int> numbers;
  for (const Record& game : games_of(scratch / "my games"))
    EXPECT_TRUE(numbers.insert(game.number.value()).second);
  EXPECT_EQ(numbers.size(), 30U);
}

TEST(Match, StopsWhenItCannotKeepAGame) {
  const Finished match =
      seabattle({"match", "easy", "easy", "--games", "1000000", "--record", "/dev/full"});
  EXPECT_EQ(match.status, 1);
  EXPECT_THAT(match.err, HasSubstr("No space left"));
}

Finished match_in_shell(const std::string& script, const std::string& path) {
  return run({"sh", "-c", script, program("seabattle"), path});
}

TEST(Match, StopsWhenTheReaderOfItsRecordIsGone) {
  const Finished match = match_in_shell(
      R"("$0" match easy easy --games 1000000 --record /dev/stdout | head -c 1)", "");
  EXPECT_THAT(match.err, HasSubstr("Broken pipe"));
}

TEST(Match, PrintsNothingIntoItsRecordWhenItsStreamsAreClosed) {
  const Scratch scratch;
  match_in_shell(R"("$0" match easy easy --games 2 --time-limit 60 --record "$1" <&- >&- 2>&-)",
                 scratch / "record");
  const std::vector<Record> games = games_of(scratch / "record");
  ASSERT_EQ(games.size(), 2U);
  EXPECT_EQ(games[0].reason, Reason::sunk);
}

TEST(Match, RaisesItsOwnLimitOnOpenFilesAndNotTheBots) {
  const Scratch scratch;
  const Finished match = match_in_shell(
      R"(ulimit -Sn 24; "$0" match "sh -c 'ulimit -Sn >$1; sleep 1'" easy --games 4 --jobs 4)",
      scratch / "limit");
  EXPECT_EQ(match.status, 0) << match.err;
  EXPECT_EQ(read_file(scratch / "limit"), "24\n");
}

TEST(Usage, EveryTimeTakesEveryUnit) {
  // Were the time refused, that would be the complaint.
  for (const char* time : {"6", "6s", "6000ms", "0.1min", "0.002h"}) {
    for (const char* option : {"--time-limit", "--startup", "--grace", "--clock"}) {
      EXPECT_THAT(seabattle({"host", option, time}).err, HasSubstr("--bot is required"))
          << option << ' ' << time;
    }
    EXPECT_EQ(run({program("seabattle-bot"), "--think", time}).status, 0) << time;
  }
  EXPECT_EQ(run({program("seabattle-bot"), "--think", "60000"}).status, 0);
  EXPECT_EQ(run({program("seabattle-bot"), "--think", "61s"}).status, 2);
}

TEST(Usage, WrongArgumentsAreNamedAndExitWithTwo) {
  for (const auto& [arguments, cause] :
       std::vector<std::pair<std::vector<std::string>, std::string>>{
           {{}, "Commands:"},
           {{"mach"}, "there is no command \"mach\""},
           {{"match", "easy"}, "B is required"},
           {{"match", "easy", "easy", "--games", "0"},
            "--games: \"0\" is not a whole number from 1"},
           {{"match", "easy", "easy", "--seed", "-1"}, "--seed: \"-1\""},
           {{"match", "easy", "easy", "--time-limit", "nan"}, "is not a time"},
           {{"match", "easy", "easy", "--repeat-shot", "hit"}, "is not one of forfeit, miss"},
           {{"match", "easy", "easy", "--resume"}, "--resume needs"},
           {{"match", "easy", "easy", "--record", "/"}, "cannot add games to /"},
           {{"analyze", "/no/such/file"}, "cannot read /no/such/file"},
           {{"join", "what:ever", "--bot", "easy"}, "is not an invitation"}}) {
    const Finished result = seabattle(arguments);
    EXPECT_EQ(result.status, 2) << cause;
    EXPECT_THAT(result.err, HasSubstr(cause));
    EXPECT_EQ(result.out, "");
  }
}

}  // namespace
}  // namespace seabattle::test
