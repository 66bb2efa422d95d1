#include <gmock/gmock.h>

#include <csignal>
#include <filesystem>
#include <map>

#include "base/json.h"
#include "support/commands.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;

class Tournament : public ::testing::Test {
 protected:
  using Games = std::map<std::tuple<std::string, std::string, int>, general::Game>;

  /// Three bots whose play a seed fixes, in twelve games.
  static std::vector<std::string> command(const std::string& path,
                                          const std::vector<std::string>& more = {}) {
    std::vector<std::string> words{
        "tournament", "easy", "medium",       "slow=" + scripted("1=sleep:30"),
        "--games",    "4",    "--time-limit", "60",
        "--record",   path};
    words.insert(words.end(), more.begin(), more.end());
    return words;
  }

  static Games games_in(const std::string& path) {
    Games games;
    for (const Record& record : games_of(path)) {
      const auto key =
          std::tuple(record.players[Side(0)], record.players[Side(1)], record.number.value());
      EXPECT_TRUE(games.emplace(key, record.game).second) << "a game was played twice";
    }
    return games;
  }

  Scratch scratch;
  std::string record = scratch / "record";
};

TEST_F(Tournament, PlaysEveryPairWithFirstShotsShared) {
  EXPECT_THAT(seabattle(command(record)).out, HasSubstr("3 bots, 12 games"));
  std::map<std::string, int> opened;
  for (const Record& game : games_of(record)) ++opened[game.players[game.game.first()]];
  EXPECT_EQ(opened, (std::map<std::string, int>{{"easy", 4}, {"medium", 4}, {"slow", 4}}));

  seabattle(command(scratch / "gauntlet", {"--gauntlet"}));
  EXPECT_EQ(games_in(scratch / "gauntlet").size(), 8U);
  for (const Record& game : games_of(scratch / "gauntlet"))
    EXPECT_EQ(game.players[Side(0)], "easy");
}

TEST_F(Tournament, ResumesAfterAFullDiskAnInterruptAKillAndATornLine) {
  std::vector<std::string> cramped = seabattle_with(command(record));
  cramped.insert(cramped.begin(), {"prlimit", "--fsize=4000"});
  const Finished full = run(cramped);
  EXPECT_EQ(full.status, 1);
  EXPECT_THAT(full.err, HasSubstr("the same command resumes"));
  for (const int signal : {SIGINT, SIGKILL}) {
    // On a busy machine, the run before this one may have finished before its signal came.
    const std::size_t wanted = std::min<std::size_t>(lines_of(read_file(record)).size() + 1, 12);
    Child tournament(seabattle_with(command(record, {"--jobs", "1"})));
    ASSERT_TRUE(eventually([&] { return lines_of(read_file(record)).size() >= wanted; }));
    tournament.signal(signal);
    tournament.wait();
  }
  std::filesystem::resize_file(record, read_file(record).size() - 50);
  EXPECT_THAT(seabattle(command(record)).err, HasSubstr("cut short"));

  seabattle(
      command(scratch / "whole", {"--seed", std::to_string(games_of(record)[0].seed.value())}));
  EXPECT_EQ(games_in(record).size(), 12U);
  EXPECT_EQ(games_in(record), games_in(scratch / "whole"));
}

TEST_F(Tournament, ALateEntrantPlaysOnlyItsOwnGames) {
  seabattle(command(record));
  const std::string before = read_file(record);
  EXPECT_EQ(seabattle(command(record, {"a late one=easy"})).status, 0);
  EXPECT_THAT(read_file(record), ::testing::StartsWith(before));
  EXPECT_EQ(games_in(record).size(), 24U);
}

TEST_F(Tournament, AnotherEntrantChangesNoOddGameOfTheOthers) {
  const auto play = [&](const std::string& path, const std::string& third) {
    seabattle({"tournament", "a=easy", "c=easy", third, "--games", "1", "--seed", "1",
               "--time-limit", "60", "--record", path});
    return games_in(path).at({"a", "c", 1});
  };
  EXPECT_EQ(play(record, "b=easy"), play(scratch / "other", "d=easy"));
}

TEST_F(Tournament, AGameThatFailsItsAuditIsPlayedAgain) {
  seabattle(command(record));
  std::vector<Record> games = games_of(record);
  games[0].winner = games[0].winner->other();
  std::string forged;
  for (const Record& game : games) forged += to_json(game) + '\n';
  write_file(record, forged);
  EXPECT_THAT(seabattle(command(record)).out, HasSubstr("3 bots, 12 games"));
}

TEST_F(Tournament, AMistypedBotLeavesNoRecord) {
  EXPECT_EQ(seabattle(command(record, {"hrad"})).status, 2);
  EXPECT_FALSE(std::filesystem::exists(record));
}

TEST_F(Tournament, RefusesAnotherTournamentsRecordByName) {
  seabattle(command(record, {"--name", "Spring", "--seed", "1"}));
  const std::string before = read_file(record);
  for (const std::vector<std::string>& other :
       {command(record, {"--name", "Autumn"}),
        command(record, {"--seed", "2"}),
        command(record, {"--strict"}),
        command(record, {"--gauntlet"}),
        {"tournament", "easy", "hard", "--time-limit", "60", "--record", record}}) {
    const Finished refused = seabattle(other);
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.err, HasSubstr("another tournament, \"Spring\""));
  }
  EXPECT_EQ(read_file(record), before);
}

TEST_F(Tournament, RefusesASecondRunAtTheSameTime) {
  const std::vector<std::string> stalled =
      command(record, {scripted("start=pid:" + scratch / "pid" + " 1=hang")});
  const Child first(seabattle_with(stalled));
  ASSERT_TRUE(eventually([&] { return !read_file(scratch / "pid").empty(); }));
  EXPECT_THAT(seabattle(stalled).err, HasSubstr("another run"));
}

TEST_F(Tournament, ShardsAddUpToTheWholeAndTheReportNamesAMissingOne) {
  for (const std::string shard : {"1", "2", "3"})
    seabattle(command(scratch / shard, {"--shard", shard + "/3"}));
  EXPECT_THAT(seabattle({"report", scratch / "1", scratch / "3"}).out,
              HasSubstr("no game of shard 2"));
  const auto merged = *parse_json(
      seabattle({"report", scratch / "1", scratch / "2", scratch / "3", scratch / "2", "--json"})
          .out);
  EXPECT_EQ(merged["games"], 12);
  EXPECT_EQ(merged["duplicates"], games_of(scratch / "2").size());
  EXPECT_TRUE(merged["missing"].empty());

  write_file(record,
             read_file(scratch / "1") + read_file(scratch / "2") + read_file(scratch / "3"));
  seabattle(command(scratch / "whole", {"--seed", "0"}));
  EXPECT_EQ(games_in(record), games_in(scratch / "whole"));
  EXPECT_EQ(seabattle({"report", scratch / "1", "--html", record}).status, 2);
}

TEST_F(Tournament, TakesAFolderAndOneBrokenBotStopsNothing) {
  namespace fs = std::filesystem;
  fs::create_directories(scratch / "bots/team");
  fs::create_symlink(program("scripted-bot"), scratch / "bots/team/run");
  fs::create_symlink(program("scripted-bot"), scratch / "bots/easy");
  write_file(scratch / "bots/notes.txt", "");
  write_file(scratch / "bots/junk", "not a program");
  fs::permissions(scratch / "bots/junk", fs::perms::owner_all);
  const Finished result = seabattle({"tournament", "easy", "--bots", scratch / "bots", "--games",
                                     "1", "--time-limit", "60", "--record", record, "--json"});
  EXPECT_THAT(result.err, HasSubstr("skipped notes.txt"));
  const auto standings = parse_json(result.out)->at("standings");
  std::vector<std::string> names;
  for (const auto& player : standings) names.push_back(player["name"]);
  EXPECT_THAT(names, ::testing::UnorderedElementsAre("easy", "easy (2)", "team", "junk"));
  EXPECT_EQ(standings.back()["forfeits"]["crash"], 3);
  EXPECT_THAT(seabattle({"report", record}).out, HasSubstr("\njunk: cannot run"));
  EXPECT_THAT(seabattle({"tournament", "a=easy", "a=hard", "--record", record}).err,
              HasSubstr("two bots are named"));
}

}  // namespace
}  // namespace seabattle::test
