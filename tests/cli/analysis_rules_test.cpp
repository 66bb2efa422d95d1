// `analyze` and `bench` under other rules than the classic.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "support/commands.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using nlohmann::json;
using ::testing::AllOf;
using ::testing::HasSubstr;

Finished analyze_under(const std::string& rules, const std::string& input,
                       std::vector<std::string> options = {}) {
  options.insert(options.begin(), {"analyze", "--rules", rules, "--level", "hard"});
  return seabattle(options, input);
}

std::vector<json> answers_under(const std::string& rules, const std::string& input,
                                std::vector<std::string> options = {}) {
  options.emplace_back("--json");
  const Finished result = analyze_under(rules, input, options);
  EXPECT_EQ(result.status, 0) << result.err;
  std::vector<json> answers;
  for (const std::string& line : lines_of(result.out)) answers.push_back(json::parse(line));
  return answers;
}

json answer_under(const std::string& rules, const std::string& input,
                  const std::vector<std::string>& options = {}) {
  const std::vector<json> answers = answers_under(rules, input, options);
  return answers.empty() ? json() : answers.back();
}

TEST(AnalyzeRules, CountsAPresetExactly) {
  const json answer = answer_under("hasbro", std::string(100, '.'));
  EXPECT_EQ(answer["fleets"], 15'046'987'768U);
  EXPECT_EQ(answer["exact"], true);
  EXPECT_FALSE(answer.contains("margin"));
}

TEST(AnalyzeRules, CellsAreInReadingOrderOnABoardThatIsNotSquare) {
  const std::string board = ".....\n.....\n.....\n....x\n";
  const json answer = answer_under("size=5x4,ships=3", board);
  EXPECT_EQ(answer["cells"], json({0, 0, 0, 0, 0, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 1, 1, 2}));
  EXPECT_THAT(analyze_under("size=5x4,ships=3", board).out,
              AllOf(::testing::StartsWith("    A    B    C    D    E\n0 "),
                    HasSubstr("   x\n2 fleets fit. Afloat: 3.")));
}

TEST(AnalyzeRules, AClassicListIsItsGrid) {
  const json grid = answer_under("classic", position("##.ox").marks());
  EXPECT_EQ(grid["exact"], true);
  EXPECT_EQ(answer_under("classic", "A 0 Hit\nB 0 Kill\nD 0 Miss\nE 0 Hit\n"), grid);
  const std::string from_one = "a1 hit\nb1 sunk\nd1 miss\ne1 hit\n";
  EXPECT_EQ(answer_under("classic", from_one, {"--first-row", "1"}), grid);
  EXPECT_THAT(analyze_under("classic", from_one, {"--first-row", "1"}).out,
              HasSubstr("\n 1   #    # "));
}

TEST(AnalyzeRules, ShowsWhichHitsMayBeASunkShips) {
  // The ship of two lies left or right of the kill, and the other hit is on the ship of three.
  const std::string rules = "size=4x4,ships=3-2,touch=any,tell=length";
  const std::string list = "A 0 Hit\nC 0 Hit\nB 0 Kill 2\n";
  const json answer = answer_under(rules, list);
  EXPECT_EQ(answer["fleets"], 2);
  EXPECT_EQ(answer["doubtful"], json({"A 0", "C 0"}));
  EXPECT_THAT(
      analyze_under(rules, list).out,
      AllOf(HasSubstr("\n0   x?   #    x?"), HasSubstr("sunk ship's: A 0 (50.0%), C 0 (50.0%).")));
  EXPECT_FALSE(answer_under(rules, list + "A 1 Miss\n").contains("doubtful"));
  EXPECT_THAT(analyze_under(rules, list + "A 1 Miss\n").out, HasSubstr("\n0   #    #    x "));
}

TEST(AnalyzeRules, TellsTouchingWrecksApart) {
  EXPECT_THAT(analyze_under("hasbro", "A0 hit\nB0 kill 2\nC0 hit\nD0 hit\nE0 kill 3\n").out,
              AllOf(HasSubstr("\n0   #e   #e   #c   #c   #c"), HasSubstr("Afloat: 5-4-3.")));
  EXPECT_THAT(analyze_under("hasbro", "A0 hit\nB0 hit\nC0 kill\n").out,
              HasSubstr("Afloat: 4 of 5-4-3-3-2."));
}

TEST(AnalyzeRules, AListThatNoFleetFitsIsAResult) {
  for (const char* rules : {"classic", "hasbro"}) {
    const json answer = answer_under(rules, "A 0 Hit\nB 0 Kill 3\n");
    EXPECT_EQ(answer["fleets"], 0);
    EXPECT_THAT(answer["reason"].get<std::string>(), HasSubstr("sank at B 0"));
  }
}

TEST(AnalyzeRules, SaysHowGoodAnEstimateIs) {
  const std::string rules = "size=16x16,ships=6-5-5-4-4-4-3-3-3-3-2-2-2-2-2-1-1-1-1-1";
  const json answer = answer_under(rules, "P 15 Miss\n");
  EXPECT_EQ(answer["exact"], false);
  EXPECT_GT(answer["fleets"].get<double>(), 1e20);
  ASSERT_EQ(answer["cells"].size(), 256U);
  double ship_cells = 0;
  for (const double fleets : answer["cells"]) ship_cells += fleets / answer["fleets"].get<double>();
  EXPECT_NEAR(ship_cells, rule_set(rules).ship_cells(), 0.1);
  EXPECT_GT(answer["margin"].get<double>(), 0);
  EXPECT_GT(answer["fleets_margin"].get<double>(), 0);
  EXPECT_THAT(analyze_under(rules, "P 15 Miss\n").out,
              AllOf(HasSubstr("\nAbout "), HasSubstr("These are estimates. 19 times in 20")));
}

TEST(AnalyzeRules, AdvisesAWholeSalvo) {
  const json answer = answer_under("salvo", "A 0 Miss\n");
  EXPECT_EQ(answer["salvo"].get<std::set<std::string>>().size(), 5U);
  EXPECT_EQ(answer["best"], answer["salvo"][0]);
  const std::string text = analyze_under("salvo", "A 0 Miss\n", {"--shots", "3"}).out;
  EXPECT_THAT(text, HasSubstr("Fire 3 shots at "));
  EXPECT_EQ(std::ranges::count(text, '['), 3);
  EXPECT_EQ(analyze_under("salvo", "", {"--shots", "6"}).status, 2);
  EXPECT_EQ(analyze_under("hasbro", "", {"--shots", "2"}).status, 2);
}

TEST(AnalyzeRules, ABoardOfTheWrongSizeGetsAdviceThatWorks) {
  std::string board;
  for (int row = 0; row < 8; ++row) board += ". . . . . . . .\n";
  const Finished refused = seabattle({"analyze"}, board);
  EXPECT_EQ(refused.status, 1);
  EXPECT_THAT(refused.err, AllOf(HasSubstr("line 1: the board that starts here is 8x8"),
                                 HasSubstr("--rules 8x8")));
  EXPECT_EQ(answer_under("8x8", board)["fleets"], 382'820'608);
  EXPECT_THAT(seabattle({"analyze", "--rules", "hasbro"}, board).err,
              HasSubstr("--rules size=8x8,ships=5-4-3-3-2,touch=any,"));
}

TEST(LiveRules, WinsAGameUnderEachTellFromTheAnswersAlone) {
  for (const char* name :
       {"size=6x5,ships=3-3-2,touch=any,tell=length", "size=5x12,ships=4-2,tell=cells",
        "size=6x6,ships=3-2-2,touch=any,tell=ship,turn=salvo"}) {
    const general::Fleet fleet = some_fleet(rule_set(name));
    Child adviser(
        seabattle_with({"analyze", "--live", "--json", "--level", "hard", "--rules", name}));
    general::CellSet fired;
    json answer = json::parse(adviser.read_line());
    while (answer["best"].is_string()) {
      const general::Cell shot = general::parse_cell(answer["best"].get<std::string>()).value();
      ASSERT_FALSE(fired.contains(shot));
      adviser.write(to_string(fleet.answer(shot, fired)) + "\n");
      fired.insert(shot);
      answer = json::parse(adviser.read_line());
    }
    EXPECT_EQ(answer["reason"], "the whole fleet is sunk") << name;
    EXPECT_TRUE(fired.contains(fleet.cells())) << name;
  }
}

TEST(LiveRules, ASalvoStandsUntilAllOfItIsAnswered) {
  const std::vector<json> answers = answers_under("size=6x6,ships=3-2-2,turn=salvo",
                                                  "hit\nmiss\nmiss\nundo\nshots 2\n", {"--live"});
  ASSERT_EQ(answers.size(), 6U);
  const json first = answers[0]["salvo"];
  EXPECT_EQ(answers[1]["salvo"], json::array({first[1], first[2]}));
  EXPECT_EQ(answers[2]["salvo"], json::array({first[2]}));
  EXPECT_EQ(answers[3]["salvo"].size(), 3U);
  EXPECT_EQ(answers[4], answers[2]);
  EXPECT_EQ(answers[5]["salvo"].size(), 2U);
}

TEST(LiveRules, GoesOnFromAListAndOffersALetteredFleet) {
  const Scratch scratch;
  write_file(scratch / "game", "A 0 Hit\nB 0 Hit\n");
  const std::vector<json> answers =
      answers_under("hasbro", "C 0 Kill 3\nfleet\n", {"--live", scratch / "game"});
  ASSERT_EQ(answers.size(), 3U);
  EXPECT_EQ(answers[1], answer_under("hasbro", "A 0 Hit\nB 0 Hit\nC 0 Kill 3\n"));
  EXPECT_TRUE(
      general::Fleet::from_marks(rule_set("hasbro"), answers[2]["fleet"].get<std::string>()));
  EXPECT_THAT(analyze_under("hasbro", "A1 kill 7\n", {"--live"}).err,
              HasSubstr("line 1: these rules have no ship of length 7"));
}

TEST(FinalBoards, ShowTouchingShipsByTheirLettersOnAnyBoard) {
  const RuleSet rules = rule_set("size=4x11,ships=3-2,touch=any");
  const general::Fleet fleet =
      *general::Fleet::from_marks(rules, std::string(36, '0') + "aaa0bb00");
  Record record{.players = {"Ann", "Bob"},
                .fleets = {fleet, fleet},
                .game = general::Game(Side(0), rules),
                .winner = Side(1),
                .reason = Reason::resigned};
  record.game.fire({1, 10}, fleet);
  record.game.fire({3, 10}, fleet);
  const std::string gap(17, ' ');
  EXPECT_THAT(seabattle({"replay", "-"}, to_json(record)).out,
              HasSubstr("\n 9 a a a ." + gap + " 9 a a a .\n10 b b . ." + gap + "10 b B . o\n" +
                        "   a-b ships   A-B hit   o miss\n"));
}

TEST(BenchRules, TimesOtherRulesAndTheirWorstPosition) {
  const auto timed = [](const std::string& rules) {
    return json::parse(seabattle({"bench", "--rules", rules, "--json"}).out);
  };
  const json result = timed("size=6x6,ships=3-2,touch=any");
  EXPECT_GT(result["positions"], 10);
  EXPECT_LE(result["worst_milliseconds"].get<double>(), result["milliseconds"].get<double>());
  EXPECT_EQ(timed("size=6x6,ships=3-2,touch=any")["signature"], result["signature"]);
  EXPECT_NE(timed("size=6x6,ships=3-2")["signature"], result["signature"]);
  EXPECT_THAT(seabattle({"bench", "--rules", "hasbro", "-"}, "A 0 Hit\n\nB 0 Miss\n").out,
              AllOf(HasSubstr("Positions:        2\n"), HasSubstr("Worst position: ")));
}

}  // namespace
}  // namespace seabattle::test
