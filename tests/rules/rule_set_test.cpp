#include "rules/general/rule_set.h"

#include <gmock/gmock.h>

#include "rules/general/packing.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

using testing::HasSubstr;

std::string why_refused(std::string_view text) {
  const Result<RuleSet> rules = playable_rules(text);
  return rules ? "accepted" : rules.error().text;
}

TEST(RuleSet, ThePresetsAreThoseThatOtherProgramsDependOn) {
  EXPECT_EQ(rule_set("classic").pairs(),
            "size=10x10,ships=4-3-3-2-2-2-1-1-1-1,touch=never,turn=hit-again,tell=sunk");
  EXPECT_EQ(rule_set("hasbro").pairs(),
            "size=10x10,ships=5-4-3-3-2,touch=any,turn=one-shot,tell=length");
  EXPECT_EQ(rule_set("salvo").pairs(),
            "size=10x10,ships=5-4-3-3-2,touch=any,turn=salvo,tell=length");
  EXPECT_EQ(rule_set("8x8").pairs(),
            "size=8x8,ships=4-3-3-3-2-2-2,touch=never,turn=hit-again,tell=sunk");
  EXPECT_EQ(rule_set("9x9").pairs(),
            "size=9x9,ships=4-4-4-3-3-3-3-3,touch=never,turn=hit-again,tell=sunk");
}

TEST(RuleSet, ItsNameIsShortAndReadsBack) {
  for (const Preset& preset : kPresets) {
    EXPECT_EQ(rule_set(rule_set(preset.name).pairs()).name(), preset.name);
    EXPECT_TRUE(playable_rules(preset.name));
  }
  for (const char* name : {"hasbro,tell=ship", "size=6x6,ships=3-2-2", "8x8,touch=corners",
                           "ships=1-2-3", "tell=cells", "size=4x16"}) {
    EXPECT_EQ(rule_set(name).name(), name);
  }
}

TEST(RuleSet, TakesAnyLetterCaseSpacingAndOrder) {
  EXPECT_EQ(rule_set(" Hasbro , TELL = Ship"), rule_set("hasbro,tell=ship"));
  EXPECT_EQ(rule_set("ships=3 - 2,size=6 X 5"), rule_set("size=6x5,ships=3-2"));
  EXPECT_TRUE(rule_set("hasbro,ships=4-3-3-2-2-2-1-1-1-1,touch=never,turn=hit-again,tell=sunk")
                  .is_classic());
}

TEST(RuleSet, BadRulesGetAMessageThatNamesTheKey) {
  for (const auto& [text, message] : std::vector<std::pair<std::string, std::string>>{
           {"size=3x10", "size cannot be \"3x10\"; it is WIDTHxHEIGHT, each from 4 to 16"},
           {"size=10x17", "size cannot be"},
           {"size=10", "size cannot be"},
           {"size=4x4x4", "size cannot be"},
           {"size=260x260", "size cannot be"},
           {"ships=", "ships cannot be \"\""},
           {"ships=9", "ships cannot be \"9\"; it is up to 20 lengths from 1 to 8"},
           {"ships=3-0", "ships cannot be"},
           {"ships=3--2", "ships cannot be"},
           {"ships=1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1", "ships cannot be"},
           {"ships=5,4,3", "the lengths of ships are joined by dashes"},
           {"touch=yes", "touch cannot be \"yes\"; it is one of: never, corners, any"},
           {"turn=", "turn cannot be"},
           {"tell=all", "tell cannot be"},
           {"tell=ship,tell=sunk", "tell is given twice"},
           {"colour=red", "\"colour\" is not a key"},
           {"hasbor", "\"hasbor\" is neither a key=value pair nor one of the presets: classic, h"},
           {"", "neither"},
           {"size=8x8,hasbro", "only the first word may be a preset"},
           {std::string(301, 'x'), "longer than 300 characters"}}) {
    EXPECT_THAT(why_refused(text), HasSubstr(message)) << text;
  }
}

TEST(Packing, RefusesAFleetThatCannotFit) {
  EXPECT_EQ(why_refused("size=6x6"),
            "the fleet ships=4-3-3-2-2-2-1-1-1-1 cannot fit the board size=6x6 with touch=never");
  for (const char* text :
       {"size=4x4,ships=5", "size=4x4,ships=1-1-1-1-1",
        "size=6x6,ships=4-4-4-4-4-4-4-4-4,touch=any",
        "size=16x16,ships=8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-1", "size=4x4,ships=4-4-4,touch=corners",
        "size=12x12,ships=8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-8,touch=any"}) {
    EXPECT_THAT(why_refused(text), HasSubstr("cannot fit")) << text;
  }
}

TEST(Packing, FitsATightFleet) {
  for (const char* text :
       {"size=7x7", "size=4x4,ships=4-4-4-4,touch=any",
        "size=7x7,ships=1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1",
        "size=5x5,ships=1-1-1-1-1-1-1-1-1-1-1-1-1,touch=corners", "size=4x16,ships=8-8-7-7",
        "size=10x10,ships=5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5-5,touch=any",
        "size=12x12,ships=8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-8,touch=any",
        "size=16x16,ships=8-8-8-8-8-8-8-8-8-8-8-8-8-8-8-8"}) {
    EXPECT_EQ(why_refused(text), "accepted") << text;
  }
}

TEST(Packing, SaysSoWhenItGivesUp) {
  EXPECT_THAT(playable_rules("size=7x7", 10).error().text, HasSubstr("no way to fit it was found"));
}

}  // namespace
}  // namespace seabattle::test
