#include <gmock/gmock.h>

#include "protocol/bot_lines.h"
#include "protocol/referee_lines.h"
#include "support/files.h"
#include "support/samples.h"

namespace seabattle::protocol {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;

constexpr std::string_view kTouching = "size=5x4,ships=3-2,touch=any";
constexpr std::string_view kApart = "size=5x4,ships=3-2";

std::string read_field(BotReader& reader, const std::string& text) {
  for (const std::string& line : test::lines_of(text)) {
    if (const auto fleet = reader.read_fleet(line)) {
      return *fleet ? (*fleet)->marks() : fleet->error().text;
    }
  }
  return "incomplete";
}

std::string field_under(std::string_view rules, const std::string& text, bool strict = false) {
  BotReader reader(strict, test::rule_set(rules));
  return read_field(reader, text);
}

std::string shot_under(std::string_view rules, std::string_view line, bool strict = false) {
  const Result<general::Cell> shot =
      BotReader(strict, test::rule_set(rules)).read_shot(line).value();
  return shot ? to_string(*shot) : shot.error().text;
}

TEST(OtherRules, TheRefereesLinesMakeARoundTrip) {
  for (const std::string text :
       {"Rules size=10x10,ships=5-4-3-3-2,touch=any,turn=one-shot,tell=length", "Shoot! 1",
        "Shoot! 20", "Kill 3", "Kill A 5 C 5", "Kill P 13 P 15", "Hit c", "Kill c",
        "Enemy shooted into P 15"}) {
    EXPECT_EQ(to_text(parse_referee_line(text + "\r").value()), text);
  }
  for (const char* text : {"Shoot! 0", "Shoot! 21", "Shoot! now", "Rulesize", "Hit me", "miss"}) {
    EXPECT_FALSE(parse_referee_line(text)) << text;
  }
}

TEST(OtherRules, EveryPresetsFleetIsReadAsItIsPrinted) {
  for (const Preset& preset : kPresets) {
    const general::Fleet fleet = test::some_fleet(test::rule_set(preset.name));
    EXPECT_EQ(field_under(preset.name, fleet_lines(fleet), true), fleet.marks());
  }
}

TEST(OtherRules, LettersAlwaysDoAndOnesOnlyWhereTheySayEnough) {
  const std::string ones = "11100\n00000\n11000\n00000\n";
  EXPECT_EQ(field_under(kApart, ones, true), "11100000001100000000");
  EXPECT_EQ(field_under(kApart, "aaa00\n00000\nbb000\n00000\n", true), "11100000001100000000");
  EXPECT_THAT(field_under(kTouching, ones), HasSubstr("each ship's own letter"));
  EXPECT_THAT(field_under("size=5x4,ships=3-2,tell=ship", ones), HasSubstr("from a to b"));
  EXPECT_THAT(field_under("classic", "aaaa000000\n"), HasSubstr("ten digits, each 0 or 1"));
}

TEST(OtherRules, AFieldsQuirksAreNotedOrStrictlyRefused) {
  for (const auto& [text, quirk] : std::vector<std::pair<std::string, Quirk>>{
           {"AAA00\nBB000\n00000\n00000\n", Quirk::capital_ships},
           {"aaa..\nbb...\n.....\n.....\n", Quirk::dotted_water},
           {"a a a 0 0\nbb000\n00000\n00000\n", Quirk::spaced_digits},
           {"aaa00bb000\n000\n00\n00000\n", Quirk::regrouped_rows}}) {
    BotReader lenient(false, test::rule_set(kTouching));
    EXPECT_EQ(read_field(lenient, text), "aaa00bb0000000000000");
    EXPECT_THAT(lenient.quirks(), ElementsAre(quirk));
    EXPECT_THAT(field_under(kTouching, text, true),
                HasSubstr(Voice::english().say(describe(quirk))));
  }
}

TEST(OtherRules, ABadFieldIsExplainedInItsOwnTerms) {
  EXPECT_THAT(field_under(kTouching, "aaa000\n"), HasSubstr("Row 0 has 6 marks"));
  EXPECT_THAT(field_under(kApart, "1110\n00000\n"), HasSubstr("stopped after 4 digits"));
  EXPECT_THAT(field_under(kTouching, "ccc00\n"), HasSubstr("a for the first"));
  EXPECT_THAT(field_under(kTouching, "placing ships\n"), HasSubstr("Debug output"));
  EXPECT_THAT(field_under(kTouching, "bbb00\naa000\n00000\n00000\n"),
              HasSubstr("the ship a has 2 cells, and must have 3. It printed:\nbbb00\naa000\n"));
}

TEST(OtherRules, AShotMustBeOnTheirBoard) {
  EXPECT_EQ(shot_under("size=16x16", "P 15", true), "P 15");
  EXPECT_EQ(shot_under("size=16x16", "p15"), "P 15");
  EXPECT_THAT(shot_under("size=16x16", "P15", true), HasSubstr("exactly one space"));
  EXPECT_THAT(shot_under("size=16x16", "A 16"), HasSubstr("Rows count from 0"));
  EXPECT_THAT(shot_under("size=16x16", "А 12"), HasSubstr("Latin"));
  for (const char* text : {"A 1 0", "A 05", "Q 1", "A 100"}) {
    EXPECT_THAT(shot_under("size=16x16", text), HasSubstr("column A-P, a space, row 0-15")) << text;
  }
  EXPECT_THAT(shot_under(kApart, "F 0"), HasSubstr("\"A 3\": column A-E, a space, row 0-3"));
  EXPECT_THAT(shot_under("salvo", "A 1, B 2"), HasSubstr("a line of its own"));
}

}  // namespace
}  // namespace seabattle::protocol
