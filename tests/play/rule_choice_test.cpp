#include "play/rule_choice.h"

#include <gmock/gmock.h>

#include <set>

#include "play/rule_wording.h"
#include "play/stepped_engine.h"
#include "support/samples.h"

namespace seabattle::play {
namespace {

std::string complaint_about(int width, int height, const std::string& ships) {
  const auto rules = RuleChoice{width, height, ships}.rules();
  return rules ? "" : said(rules.error());
}

TEST(RuleChoice, EveryPresetComesBackFromItsFormAndHasATitleOfItsOwn) {
  std::set<std::string> titles;
  for (const RuleSet& rules : preset_rule_sets()) {
    EXPECT_EQ(*RuleChoice::of(rules).rules(), rules);
    EXPECT_THAT(said(rules_title(rules)), ::testing::Not(::testing::HasSubstr("Custom")));
    titles.insert(said(rules_title(rules)));
  }
  EXPECT_EQ(titles.size(), kPresets.size());
}

TEST(RuleChoice, TakesLengthsAsPeopleTypeThem) {
  for (const char* ships : {"3 2 2", " 3, 2, 2, ", "3-2-2", "3–2–2", "03+2;2", "3\u00A02\t2"}) {
    const RuleChoice choice{6, 7, ships, Touch::corners, Turn::salvo, Tell::ship};
    EXPECT_EQ(choice.rules()->pairs(), "size=6x7,ships=3-2-2,touch=corners,turn=salvo,tell=ship");
  }
}

TEST(RuleChoice, SaysPlainlyWhatIsWrong) {
  using ::testing::StartsWith;
  EXPECT_THAT(complaint_about(6, 6, " "), StartsWith("Type the ships’ lengths"));
  EXPECT_THAT(complaint_about(6, 6, "3 9"), StartsWith("\"9\" is not a ship’s length."));
  EXPECT_THAT(complaint_about(6, 6, "3,touch=any"), StartsWith("\"touch=any\" is not"));
  EXPECT_EQ(complaint_about(16, 16, "1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1 1"),
            "A fleet can have no more than 20 ships.");
  EXPECT_EQ(complaint_about(3, 17, "2"), "Each side of the board must be from 4 to 16 cells.");
  EXPECT_EQ(complaint_about(5, 4, "6"), "A ship of 6 cells is too long for a board of 5×4.");
  EXPECT_EQ(complaint_about(4, 4, "4 4 4 4 1"),
            "The ships take 17 cells, and the board has only 16.");
  EXPECT_THAT(complaint_about(4, 4, "4 4 4"), StartsWith("No way was found to fit these ships"));
  EXPECT_EQ(complaint_about(4, 16, "8 8"), "");
}

TEST(RuleWording, TellsEveryKey) {
  EXPECT_EQ(said(rules_summary(test::rule_set("hasbro"))),
            "Hasbro: 10×10, ships 5-4-3-3-2, ships may touch, one shot a turn, a sunk ship’s "
            "length is told");
  const RuleSet own = test::rule_set("size=6x7,ships=3,touch=corners,tell=cells");
  EXPECT_EQ(said(rules_title(own)), "Custom, 6×7");
  EXPECT_EQ(said(listed(rules_sentences(own), " ")),
            "The board is 6×7. Each player hides 1 ship, with these lengths: 3. Ships are "
            "straight. They may meet at a corner, but not along a side. A miss passes the turn; "
            "after a hit you shoot again. When a ship sinks, you are told where it lay.");
}

TEST(Labels, GoOnToSixteenLettersInEachAlphabet) {
  const RuleSet wide = test::rule_set("size=16x4,ships=2");
  EXPECT_EQ(said(joined({general::Cell(15, 15)})), "P16");
  EXPECT_EQ(Labels{"АБВГДЕЄЖЗИ"}.alphabet(Voice::english(), wide), "АБВГДЕЄЖЗИІКЛМНО");
  EXPECT_EQ(Labels{"АБВГДЕЖЗИК"}.alphabet(Voice::english(), wide), "АБВГДЕЖЗИКЛМНОПР");
  EXPECT_EQ(Labels{"DEAL"}.alphabet(Voice::english(), wide), "DEALBCFGHIJKMNOP");
  EXPECT_THAT(alphabets(test::rule_set("size=5x9,ships=2")),
              ::testing::ElementsAre("ABCDE", "АБВГД"));
}

}  // namespace
}  // namespace seabattle::play
