#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "support/commands.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

Finished live(const std::string& input, std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"analyze", "--live", "--level", "hard"});
  return seabattle(options, input);
}

/// The last answer in JSON.
json live_answer(const std::string& input, std::vector<std::string> options = {}) {
  options.emplace_back("--json");
  const Finished result = live(input, options);
  EXPECT_EQ(result.status, 0) << result.err;
  return json::parse(lines_of(result.out).back());
}

json answer_to_board(const Position& marks) {
  return json::parse(seabattle({"analyze", "--json", "--level", "hard"}, marks.marks()).out);
}

TEST(Live, AnswersEachLineAtOnceUntilAWholeGameIsWon) {
  Child adviser(seabattle_with({"analyze", "--live", "--json"}));
  CellSet fired;
  json answer = json::parse(adviser.read_line());
  EXPECT_EQ(answer["fleets"], 1'855'545'978'831'780U);
  while (!answer["best"].is_null()) {
    const Cell shot = cell(answer["best"].get<std::string>());
    ASSERT_FALSE(fired.contains(shot));
    adviser.write(std::string(kAnswerNames[sample_fleet().answer(shot, fired)]) + "\n");
    fired.insert(shot);
    answer = json::parse(adviser.read_line());
  }
  EXPECT_EQ(answer["reason"], "the whole fleet is sunk");
  EXPECT_TRUE(fired.contains(sample_fleet().cells()));
  adviser.write("quit\n");
  EXPECT_EQ(adviser.wait().status, 0);
}

TEST(Live, TakesLinesAsPeopleTypeThem) {
  const json expected =
      answer_to_board(Position(cells({"B 6", "J 9"}), cells({"E 4"}), cells({"A 0", "B 0"})));
  for (const std::string input :
       {"B7 miss\nJ10 miss\nA1 hit\nB1 sunk\nE5 hit\n",
        "\xEF\xBB\xBF b 7, MISS \r\n\r\n10j: missed\r\na1hit\r\nB-1\tKill\r\nE5 hit!",
        "B7 мимо\nJ10 повз\nA1 Ранил\nB1 вбив\nE5 влучив\n",
        "C3 hit\nnew\nB7 miss\nJ10 hit\nJ10 miss\nH1 sunk\nundo\nH8 miss\nH8 clear\n"
        "B1 sunk\nA1 sunk\nE5 hit\nquit\nE6 hit\n"}) {
    EXPECT_EQ(live_answer(input, {"--labels", "A1"}), expected) << input;
  }
}

TEST(Live, NamesCellsByTheLabelsGiven) {
  const json expected = answer_to_board(Position({}, cells({"J 6"}), {}));
  EXPECT_EQ(live_answer("J 6 hit\n"), expected);
  for (const auto& [labels, line] : std::vector<std::pair<std::string, std::string>>{
           {"a0", "J6 hit"}, {"АБВГДЕЖЗИК1", "к7 hit"}, {"республика 0", "А6 hit"}}) {
    EXPECT_EQ(live_answer(line, {"--labels", labels}), expected) << labels;
  }
  EXPECT_THAT(live("A1 hit\nB1 hit\n").out,
              AllOf(HasSubstr("\n 1   x    x [100]"), HasSubstr("Shoot at C1 (100.0%).\n")));
  EXPECT_THAT(live("р1 hit\nе1 hit\n", {"--labels", "РЕСПУБЛИКА1"}).out, HasSubstr("Shoot at С1 "));
}

TEST(Live, TakesTheLettersOfTheUsersLanguage) {
  if (on_windows()) GTEST_SKIP() << "it has no program env";
  for (const auto& [locale, last] : {std::pair("uk_UA.UTF-8", "И"), {"ru_RU.UTF-8", "К"}}) {
    const Finished result = run({"env", "-i", std::string("LANG=") + locale, program("seabattle"),
                                 "analyze", "--live", "--labels", "А0"});
    EXPECT_THAT(result.out, HasSubstr(last + std::string("\n0 "))) << locale;
  }
}

TEST(Live, StartsFromAFileWithItsLabelsAndCannotUndoIt) {
  const Finished result =
      live("В8 убил\nundo\nundo\n", {source_file("tests/data/boards/dot-is-miss.txt")});
  EXPECT_THAT(result.out, HasSubstr("\n 8   #    #    #    ."));
  EXPECT_THAT(result.out, ::testing::EndsWith("Shoot at В8 (100.0%).\n\n"));
  EXPECT_EQ(result.err, "seabattle: line 3: there is nothing to undo\n");
}

TEST(Live, PointsToTheMarksThatConflict) {
  EXPECT_THAT(live("A9 miss\nE5 hit\nF6 hit\n").out,
              ::testing::EndsWith("No fleet fits: the hits at E5 and F6 touch at a corner.\n"
                                  "Check these marks, or type undo: E5, F6.\n\n"));
  EXPECT_EQ(live_answer("A8 miss\nE4 hit\nF5 hit\n")["conflicts"], json({"E 4", "F 5"}));
  EXPECT_THAT(live("A1 hit\nA2 miss\nB1 miss\n").out,
              HasSubstr("the hits at A1 can only be a sunk ship, so mark that cell as sunk.\n"));
}

TEST(Live, ABadLineIsNamedAndChangesNothing) {
  const Finished result = live(
      "A1 hit\nK1 miss\nA11 miss\nB2\nB2 not hit\nБ2 hit\n\xC1"
      "2 hit\n" +
          std::string(300, 'a') + "\nB1 hit\n",
      {"--json", "--labels", "A1"});
  EXPECT_EQ(result.status, 1);
  EXPECT_THAT(lines_of(result.err),
              ::testing::ElementsAre(
                  HasSubstr("line 2: there is no cell \"k1\"; the board goes from A1 to J10"),
                  HasSubstr("line 3: there is no cell"), HasSubstr("line 4: \"B2\" is not under"),
                  HasSubstr("line 5: "), HasSubstr("--labels chooses other letters"),
                  HasSubstr("line 7: "), HasSubstr("line 8: the line is too long")));
  const std::vector<std::string> answers = lines_of(result.out);
  ASSERT_EQ(answers.size(), 10U);
  EXPECT_TRUE(json::parse(answers[2]).contains("error"));
  EXPECT_EQ(json::parse(answers.back()), answer_to_board(position("xx")));
}

TEST(Live, OffersALegalFleet) {
  EXPECT_TRUE(Fleet::from_digits(live_answer("fleet\n")["fleet"].get<std::string>()));
  EXPECT_EQ(std::ranges::count(live("fleet\n").out, '#'), 20);
}

TEST(Live, RefusesLabelsThatNameNoBoard) {
  for (const char* labels : {"", "A", "A2", "B1", "ABC1", "AAAAAAAAAA1"}) {
    const Finished result = live("", {"--labels", labels});
    EXPECT_EQ(result.status, 2) << labels;
    EXPECT_THAT(result.err, HasSubstr("is not A1 or A0")) << labels;
  }
}

}  // namespace
}  // namespace seabattle::test
