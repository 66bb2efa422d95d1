#include <gmock/gmock.h>

#include "board_form.h"
#include "rules/board_reader.h"

namespace seabattle::test {
namespace {

using ::testing::AllOf;
using ::testing::ElementsAre;
using ::testing::HasSubstr;

/// Each list in the protocol's words, "grid" for a grid, or a problem and its advice.
std::vector<std::string> lists_in(const std::string& text, std::string_view rules = "hasbro",
                                  int first_row = 0) {
  reading::BoardScanner scanner(text, rule_set(rules));
  scanner.count_rows_from(first_row);
  std::vector<std::string> found;
  while (const auto typed = scanner.next_position()) {
    if (!*typed) {
      found.push_back(said(typed->error()));
      continue;
    }
    std::string shots;
    for (const auto& [shot, response] : (*typed)->list) {
      shots += to_string(shot) + ' ' + to_string(response) + '\n';
    }
    found.push_back(shots.empty() ? "grid" : shots);
  }
  return found;
}

const std::string three_shots = "C 1 Miss\nE 3 Hit\nF 3 Kill 2\n";

TEST(ShotList, GivesThePositionAfterItsShots) {
  const RuleSet rules = rule_set("hasbro");
  EXPECT_EQ((*reading::BoardScanner(three_shots, rules).next_position().value()).position,
            after(rules, {"C 1 Miss", "E 3 Hit", "F 3 Kill 2"}));
}

TEST(ShotList, IsTakenAsPeopleTypeIt) {
  for (const std::string text : {
           "c1 miss\ne3 HIT\nf3 sunk 2",
           "\uFEFFc 1, miss\r\nE-3: hit!\r\n3F - killed (2)\r\n\r\n",
           "Game 2, against Ann\n\nshot,answer,length\nC1,miss,\nE3,hit,\nF3,sunk,2\n,,\n",
           "column\trow\tanswer\nC\t1\tMiss\nE\t3\tHit\nF\t3\tKill\t2\n",
           "\"C\";\"1.0\";\"Miss\";;;;;;;;;\nE;03;Hit;;;;;;;;;\nF;3;Kill;2.0;;;;;;;;\n",
           "1. C1 miss\n2) E3 hit\n#3 F 3 Kill 2\n",
           "|#|Shot|Answer|\n|-|-|-|\n|1|C1|miss|\n|-|-|-|\n|2|E3|hit|\n|3|F3|sunk 2|\n",
           "```\n- C1 miss  # a pity\n# A1 hit\n- E3 hit\n- F3 kill 2 // at last\n```\n",
           "1. miss C1\n2. hit E3\n3. sunk 2, F3\n",
           "C1 M\nE3 H\nF3 S 2\n",
           "C1 мимо\nЕ3 ранил\nF3 убил 2\n",
           "В1 повз\nД3 влучив\nЕ3 вбив 2\n",
       }) {
    for (const char* rules : {"hasbro", "classic", "size=6x4,ships=3-2", "size=16x16"}) {
      EXPECT_THAT(lists_in(text, rules), ElementsAre(three_shots)) << rules << "\n" << text;
    }
  }
}

TEST(ShotList, RowsMayCountFromOneInAKillsEndsToo) {
  EXPECT_THAT(lists_in("P15 hit\np16 kill P16-P15", "size=16x16,tell=cells", 1),
              ElementsAre("P 14 Hit\nP 15 Kill P 14 P 15\n"));
}

TEST(ShotList, AnAnswerMayTellLessThanTheRulesWould) {
  EXPECT_THAT(lists_in("A0 hit\nB0 hit E\nC0 kill\n", "hasbro,tell=ship"),
              ElementsAre("A 0 Hit\nB 0 Hit e\nC 0 Kill\n"));
}

TEST(ShotList, ABlankLineEndsItAmongBoardsAndOtherLists) {
  EXPECT_THAT(
      lists_in(three_shots + "\nB2 versus Ann\n" + Form{}.of() + "A 0 Hit\n\n" + three_shots),
      ElementsAre(three_shots, "grid", "A 0 Hit\n", three_shots));
}

TEST(ShotList, AFaultNamesItsLineAndCostsOnlyItsList) {
  for (const auto& [text, words] : std::vector<std::pair<std::string, std::string>>{
           {three_shots + "c1 hit", "line 4: C 1 was fired at before, on line 1"},
           {three_shots + "K 1 Miss",
            "line 4: there is no cell \"k1\"; the board goes from A 0 to J 9"},
           {"A 10 Miss", "add --first-row 1"},
           {"A 99999999999999999999 Miss", "line 1: there is no cell"},
           {three_shots + "A 1 Mis", "line 4: \"mis\" is not an answer"},
           {"A 1 Mis\n" + three_shots, "line 1: \"mis\" is not an answer"},
           {"A1\n" + three_shots, "line 1: \"A1\" is not a cell and then an answer"},
           {"A miss\n" + three_shots, "line 1: \"A miss\" is not a cell"},
           {one_after_another(three_shots + "Game 2:", three_shots),
            "line 4: \"Game 2:\" is not a cell"},
           {"A1 miss, B2 hit", "line 1: \"b 2 hit\" cannot follow that answer"},
           {"A1 hit 3", "line 1: \"3\" cannot follow"},
           {"A1 kill 6", "line 1: these rules have no ship of length 6; their ships are 5-4-3-3-2"},
           {"A1 kill 258", "no ship of length 258"},
           {"A1 kill A1 A9", "no ship of length 9"},
           {"A1 kill A1 B2", "A 1 and B 2 are not in one line"},
           {"A1 kill A9 A10", "there is no cell \"a10\""},
           {"A1 hit c", "only under tell=ship"},
           {"A1 hit\nA2 \xEC\xE8\xEC\xEE", "line 2: the text is not UTF-8"}}) {
    EXPECT_THAT(lists_in(one_after_another(text + "\n", three_shots)),
                ElementsAre(HasSubstr(words), three_shots))
        << text;
  }
  EXPECT_THAT(lists_in("A1 hit f", "hasbro,tell=ship"), ElementsAre(HasSubstr("ships are a to e")));
  EXPECT_THAT(lists_in("A0 miss", "hasbro", 1), ElementsAre(HasSubstr("leave out --first-row")));
  EXPECT_THAT(
      lists_in("A0 hit\nB0 kill\nD3 miss", "size=4x4,ships=2"),
      ElementsAre(AllOf(HasSubstr("line 3: "), HasSubstr("last ship, which sank on line 2"))));
}

TEST(ShotList, IsNothingToTheInstalledReader) {
  std::istringstream input(three_shots + Form{}.of());
  EXPECT_EQ((*BoardReader(input).next_position().value()).marks(), kTyped);
}

}  // namespace
}  // namespace seabattle::test
