// Fleets, positions and games under any rules.

#include <gmock/gmock.h>

#include "base/random.h"
#include "rules/general/classic.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

std::string text_of(const std::optional<Problem>& problem) { return problem ? problem->text : ""; }

template <class Value>
std::string text_of(const Result<Value>& result) {
  return result ? "" : result.error().text;
}

general::Cell at(std::string_view name) { return general::parse_cell(name).value(); }

general::Fleet fleet_of(std::string_view rules, std::string_view marks) {
  return *general::Fleet::from_marks(rule_set(rules), marks);
}

TEST(GeneralCell, IsReadAsItIsWritten) {
  for (const general::Cell each : rule_set("size=16x16").cells()) {
    EXPECT_EQ(general::parse_cell(to_string(each)), each);
  }
  EXPECT_EQ(to_string(general::Cell(15, 15)), "P 15");
  for (const char* text : {"Q 0", "A 16", "A 05", "A 1:", "A :", "a 1", "A1", "A 100", ""}) {
    EXPECT_EQ(general::parse_cell(text), std::nullopt) << text;
  }
}

TEST(Response, IsReadInAnyCaseAndSpacing) {
  for (const auto& [typed, meant] :
       std::vector<std::pair<std::string, std::string>>{{"miss", "Miss"},
                                                        {" HIT  C ", "Hit c"},
                                                        {"kill 3", "Kill 3"},
                                                        {"kill c5 a5", "Kill A 5 C 5"},
                                                        {"Kill P 8 P 15", "Kill P 8 P 15"}}) {
    EXPECT_EQ(to_string(general::parse_response(typed).value()), meant);
  }
  for (const char* text : {"", "Hits", "Kill A 5 C 6", "Kill A 0 I 0", "Kill 300", "Kill A 5 C"}) {
    EXPECT_EQ(general::parse_response(text), std::nullopt) << text;
  }
}

TEST(Response, MustTellWhatTheRulesAskAndNoMore) {
  const auto misfit_of = [](const char* text, const char* rules) {
    return text_of(misfit(general::parse_response(text).value(), rule_set(rules)));
  };
  EXPECT_EQ(misfit_of("Kill 3", "hasbro"), "");
  EXPECT_EQ(misfit_of("Kill", "hasbro"),
            "under tell=length the answer is like \"Kill 2\", not \"Kill\"");
  for (const auto& [text, rules] :
       std::vector<std::pair<const char*, const char*>>{{"Kill 1", "hasbro"},
                                                        {"Kill 200", "hasbro"},
                                                        {"Hit 3", "hasbro"},
                                                        {"Kill 3", "classic"},
                                                        {"Miss a", "tell=ship"},
                                                        {"Hit", "tell=ship"},
                                                        {"Hit k", "tell=ship"},
                                                        {"Kill J 0 K 0", "tell=cells"}}) {
    EXPECT_NE(misfit_of(text, rules), "") << text;
  }
}

TEST(GeneralFleet, LettersSayWhichCellsAreOneShip) {
  const std::string rules = "size=4x4,ships=2-2,touch=any,tell=cells";
  const general::Fleet across = fleet_of(rules, "aa00bb0000000000");
  const general::Fleet down = fleet_of(rules, "ab00ab0000000000");
  EXPECT_EQ(across.cells(), down.cells());
  EXPECT_NE(across.marks(), down.marks());
  EXPECT_EQ(to_string(across.answer(at("B 0"), {at("A 0")})), "Kill A 0 B 0");
  EXPECT_EQ(to_string(down.answer(at("B 0"), {at("A 0")})), "Hit");
  EXPECT_EQ(fleet_of(rules, "bb00aa0000000000"), across);

  const general::Fleet named =
      fleet_of("size=4x4,ships=2-3-2,tell=ship,touch=any", "cc00aa00bbb00000");
  EXPECT_EQ(named.marks(), "cc00aa00bbb00000");
  EXPECT_EQ(to_string(named.answer(at("A 0"), {})), "Hit c");
}

TEST(GeneralFleet, SaysWhyItIsIllegal) {
  const auto why = [](const std::string& touch, const char* marks) {
    return text_of(
        general::Fleet::from_marks(rule_set("size=4x4,ships=3-2,touch=" + touch), marks));
  };
  EXPECT_EQ(why("any", "1110110000000000"),
            "a fleet is 16 marks, each 0 or a ship's letter from a to b");
  EXPECT_EQ(why("any", "aa00bb0000000000"), "the ship a has 2 cells, and must have 3");
  EXPECT_EQ(why("any", "aa0abb0000000000"), "the ship a is not straight, or has a gap");
  EXPECT_EQ(why("corners", "aaa0bb0000000000"), "the ship at A 1 touches another");
  EXPECT_EQ(why("corners", "1110000100010000"), "");
  EXPECT_EQ(why("never", "1110000100010000"), "the ships at C 0 and D 1 touch");
  EXPECT_EQ(why("never", "aaa000000bb00000"), "");
}

// The released programs end a network game on the same answer, and write the same reason.
TEST(GeneralPosition, UnderClassicItFindsTheSameContradictionsAsTheReleasedOne) {
  Random random(1);
  std::set<std::string> kinds;
  for (int game = 0; game < 300; ++game) {
    Position released;
    general::Position known;
    while (!released.contradiction() && released.afloat().total() > 0) {
      const Cell shot = random.pick(~released.fired());
      Answer answer = sample_fleet().answer(shot, released.fired());
      if (random.below(12) == 0) answer = static_cast<Answer>(random.below(3));
      released.record(shot, answer);
      known.record(shot, answer);
      ASSERT_EQ(to_classic(known), released);
      ASSERT_EQ(text_of(known.contradiction()), text_of(released.contradiction())) << known.marks();
    }
    kinds.insert(text_of(released.contradiction()).substr(0, 8));
  }
  EXPECT_GE(kinds.size(), 6U);
}

TEST(GeneralFleet, UnderClassicItIsRefusedInTheReleasedWords) {
  Random random(2);
  for (int attempt = 0; attempt < 300; ++attempt) {
    std::string digits(kFleetDigits);
    for (int flips = random.below(4); flips > 0; --flips) digits[random.below(100)] ^= 1;
    ASSERT_EQ(text_of(general::Fleet::from_marks({}, digits)), text_of(Fleet::from_digits(digits)));
  }
  EXPECT_EQ(general::Fleet(sample_fleet()), *general::Fleet::from_marks({}, kFleetDigits));
}

TEST(GeneralPosition, KeepsTheDoubtAboutWhichHitsSank) {
  general::Position known = after(rule_set("hasbro"), {"C 0 Hit", "E 0 Hit", "D 0 Kill 2"});
  EXPECT_EQ(known.sunk(), general::CellSet{at("D 0")});
  EXPECT_EQ(known.wrecks().size(), 0U);
  EXPECT_EQ(known.possible_wrecks().size(), 2U);
  EXPECT_EQ(known.ships_afloat(), 4);

  known.record(at("C 1"), Answer::hit);
  known.record(at("C 2"), {Answer::kill, {.length = 3}});
  EXPECT_EQ(known.wrecks().size(), 2U);
  EXPECT_TRUE(known.hits().empty());
}

TEST(GeneralPosition, TheOrderOfTheShotsMatters) {
  const RuleSet rules = rule_set("hasbro");
  EXPECT_EQ(text_of(after(rules, {"C 0 Hit", "D 0 Kill 2"}).contradiction()), "");
  EXPECT_EQ(text_of(after(rules, {"D 0 Kill 2", "C 0 Hit"}).contradiction()),
            "the ship that sank at D 0 does not fit the hits before it");
  EXPECT_EQ(
      text_of(after(rule_set("hasbro,tell=ship"), {"A 0 Hit e", "C 0 Hit e"}).contradiction()),
      "the ship e cannot lie on all the hits that name it");
}

TEST(GeneralPosition, NoLiarCanLeaveTheShooterWithoutAShot) {
  Random random(3);
  for (const char* tell : {"sunk", "length", "ship"}) {
    for (int game = 0; game < 100; ++game) {
      const RuleSet rules = rule_set(std::string("size=4x4,ships=3-2-1,touch=any,tell=") + tell);
      general::Position known(rules);
      while (!known.contradiction() && !known.all_sunk()) {
        ASSERT_FALSE(known.unfired().empty()) << known.marks();
        const general::Cell shot = random.pick(known.unfired());
        const general::Fleet moved = some_fleet(rules, random.below(2 + game));
        known.record(shot, moved.answer(shot, known.fired()));
      }
    }
  }
}

TEST(GeneralGame, PassesTheTurnByItsRule) {
  const auto shooters = [](const std::string& turn) {
    const general::Fleet fleet = fleet_of("size=4x4,ships=2-1-1,turn=" + turn, "1011000000000001");
    std::string sides;
    const general::Game game = sample_game(fleet, fleet);
    for (const general::Shot& shot : game.shots()) sides += std::to_string(shot.shooter.index());
    EXPECT_EQ(game.winner(), game.shots().back().shooter);
    return sides;
  };
  EXPECT_THAT(shooters("hit-again"), testing::StartsWith("00110001110101"));
  EXPECT_THAT(shooters("one-shot"), testing::StartsWith("01010101010101"));
  // Each salvo shrinks as its shooter loses ships.
  EXPECT_THAT(shooters("salvo"), testing::StartsWith("00011001001010"));
}

TEST(GeneralGame, ASalvoIsNeverMoreThanTheCellsThatAreLeft) {
  const RuleSet rules = rule_set("size=4x4,ships=1-1-1,turn=salvo");
  EXPECT_EQ(salvo_size(*general::Position::from_marks(rules, "oooooooooooooo.."), 3), 2);
  EXPECT_EQ(salvo_size(general::Position(rules), 3), 3);
}

}  // namespace
}  // namespace seabattle::test
