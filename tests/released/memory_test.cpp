#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <seabattle/base/random.h>
#include <seabattle/engine/memory/memory_file.h>
#include <seabattle/engine/memory/past_game.h>

#include <filesystem>
#include <fstream>
#include <iterator>
#include <string>
#include <utility>
#include <vector>

#include "samples.h"

namespace seabattle::pins {
namespace {

class Memory : public testing::Test {
 protected:
  void SetUp() override { ASSERT_TRUE(std::filesystem::create_directory(folder)); }
  void TearDown() override { std::filesystem::remove_all(folder); }

  void write(const std::string& text) const { std::ofstream(path, std::ios::binary) << text; }

  std::string content() const {
    std::ifstream file(path, std::ios::binary);
    return {std::istreambuf_iterator<char>(file), {}};
  }

  const std::string folder = testing::TempDir() + "memory-" + std::to_string(fresh_seed());
  const std::string path = folder + "/memory.json";
  const PastGame game{.enemy_field = sample_position(),
                      .own_fleet = sample_fleet(),
                      .enemy_shots = {at("J9"), at("A5")}};
};

std::string memory_of(const std::string& games) {
  return R"({"format":1,"games":[)" + games + "]}";
}

/// A game with the sample position, and these further fields.
std::string entry_with(const std::string& fields) {
  return R"({"enemy_field":")" + sample_marks + '"' + fields + '}';
}

static_assert(kMostRememberedGames == 200);

TEST_F(Memory, APastGameStartsEmpty) {
  const PastGame empty;
  EXPECT_EQ(empty.enemy_field, Position());
  EXPECT_EQ(empty.own_fleet, std::nullopt);
  EXPECT_TRUE(empty.enemy_shots.empty());
  EXPECT_NE(empty, game);
}

TEST_F(Memory, AMissingOrEmptyFileHoldsNoGames) {
  EXPECT_EQ(*read_memory(path), std::vector<PastGame>{});
  write(" \n");
  EXPECT_EQ(*read_memory(path), std::vector<PastGame>{});
}

TEST_F(Memory, KeepsGamesOldestFirst) {
  EXPECT_EQ(problem_of(add_to_memory(path, game)), "no problem");
  EXPECT_EQ(problem_of(add_to_memory(path, {})), "no problem");
  EXPECT_EQ(*read_memory(path), (std::vector{game, PastGame()}));
}

TEST_F(Memory, ReadsTheReleasedFormat) {
  const std::string whole =
      entry_with(R"(,"own_fleet":")" + sample_digits + R"(","enemy_shots":["J 9","A 5"])");
  write("\uFEFF" + memory_of(whole + ',' + entry_with(R"(,"own_fleet":null)")));
  EXPECT_EQ(*read_memory(path), (std::vector{game, PastGame{.enemy_field = sample_position()}}));
}

TEST_F(Memory, KeepsFieldsThatItDoesNotKnow) {
  write(memory_of(entry_with(R"(,"weather":"foggy")")));
  EXPECT_EQ(problem_of(add_to_memory(path, game)), "no problem");
  EXPECT_THAT(content(), testing::HasSubstr("foggy"));
}

TEST_F(Memory, ForgetsTheOldestGame) {
  std::string entries = entry_with(R"(,"enemy_shots":["B 1"])");
  for (int i = 1; i < 200; ++i) entries += ',' + entry_with("");
  write(memory_of(entries));
  EXPECT_EQ(problem_of(add_to_memory(path, game)), "no problem");
  const std::vector<PastGame> games = *read_memory(path);
  ASSERT_EQ(games.size(), 200U);
  EXPECT_TRUE(games.front().enemy_shots.empty());
  EXPECT_EQ(games.back(), game);
}

TEST_F(Memory, SaysWhatIsWrongWithAFileAndLeavesIt) {
  const std::vector<std::pair<std::string, std::string>> faults{
      {"\xFF\xFE{", "it is in UTF-16; save it as UTF-8"},
      {std::string(20, '[') + std::string(20, ']'), "it is nested too deeply"},
      {std::string((1U << 20U) + 1, ' '), "it has more than 1048576 bytes"},
      {"{}", R"(it lacks "format" or "games", so it is no memory file)"},
      {R"({"format":2,"games":[]})", "its format is 2, and this version reads only the number 1"},
      {R"({"format":"1","games":[]})",
       R"(its format is "1", and this version reads only the number 1)"},
      {R"({"format":1,"games":{}})", R"("games" is not a list)"},
      {memory_of(entry_with("") + ",7"), "game 2: it is not an object"},
      {memory_of("{}"), R"(game 1: "enemy_field" is not 100 marks, each . o x or #)"},
      {memory_of(entry_with(R"(,"own_fleet":"1")")),
       R"(game 1: in "own_fleet", a fleet is 100 digits, each 0 or 1)"},
      {memory_of(entry_with(R"(,"enemy_shots":7)")), R"(game 1: "enemy_shots" is not a list)"},
      {memory_of(entry_with(R"(,"enemy_shots":["K 1"])")),
       R"(game 1: "K 1" is not a shot such as "A 5")"}};
  for (const auto& [text, words] : faults) {
    write(text);
    EXPECT_EQ(problem_of(read_memory(path)), words);
    EXPECT_EQ(problem_of(add_to_memory(path, game)), words);
    EXPECT_TRUE(content() == text) << words;
  }
}

// The rest of the message is the JSON library's, and changes with its version.
TEST_F(Memory, SaysThatAFileIsNotJson) {
  write("{");
  EXPECT_THAT(problem_of(read_memory(path)), testing::StartsWith("it is not JSON: "));
}

TEST_F(Memory, DoesNotGrowPastWhatItReads) {
  const std::string padding((1U << 20U) - 200, 'a');
  write(memory_of(entry_with(R"(,"note":")" + padding + '"')));
  EXPECT_EQ(problem_of(add_to_memory(path, game)), "it would grow too large to read");
  EXPECT_EQ(read_memory(path)->size(), 1U);
}

TEST_F(Memory, SaysWhatIsWrongWithAPath) {
  const std::string astray = folder + "/missing/memory.json";
  EXPECT_EQ(problem_of(read_memory(astray)), "its folder does not exist");
  EXPECT_EQ(problem_of(add_to_memory(astray, game)), "cannot write it: No such file or directory");
  EXPECT_EQ(problem_of(read_memory(folder)), "it is not an ordinary file");
  write("");
  EXPECT_EQ(problem_of(read_memory(path + "/inside")), "cannot read it: Not a directory");
}

}  // namespace
}  // namespace seabattle::pins
