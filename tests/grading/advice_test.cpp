#include <gmock/gmock.h>

#include "grading/results/results.h"
#include "support/samples.h"

namespace seabattle::grading {
namespace {

using ::testing::AllOf;
using ::testing::HasSubstr;
using ::testing::Not;

/// Ships of 3 and 2 cells, end to end in the first row.
Practice practice_of(const std::string& turn, std::initializer_list<std::string_view> shots) {
  const RuleSet rules = test::rule_set("size=5x4,ships=3-2,touch=any,tell=sunk,turn=" + turn);
  arena::SoloGame game{*general::Fleet::from_marks(rules, "aaabb000000000000000")};
  general::CellSet fired;
  for (const std::string_view name : shots) {
    const general::Cell cell = test::cell(name);
    game.shots.push_back({Side(0), cell, game.own_fleet.answer(cell, fired).answer});
    fired.insert(cell);
  }
  Practice practice;
  add_practice_game(game, practice);
  return practice;
}

std::string advice_under(std::string_view rules) {
  const Practice poor{
      .games = 1, .misses = 50, .mediums_misses = 40, .wasted_shots = 9, .stray_shots = 9};
  std::string text;
  for (const Phrase& tip : advice_from(poor, test::rule_set(rules)))
    text += Voice::english().say(tip);
  return text;
}

TEST(Practice, JudgesASalvoByWhatWasKnownBeforeIt) {
  // The misses at A 2 and B 3 leave no room for a ship at A 3.
  EXPECT_EQ(practice_of("one-shot", {"E 3", "A 2", "B 3", "A 3"}).wasted_shots, 1);
  EXPECT_EQ(practice_of("salvo", {"E 3", "A 2", "B 3", "A 3"}).wasted_shots, 0);
  EXPECT_EQ(practice_of("one-shot", {"A 0", "E 3", "C 3", "B 0"}).stray_shots, 2);
  EXPECT_EQ(practice_of("salvo", {"A 0", "E 3", "C 3", "B 0"}).stray_shots, 0);
  EXPECT_EQ(practice_of("salvo", {"A 0", "E 3", "C 3", "A 3"}).stray_shots, 1);
}

TEST(Practice, AHitThatMayBeASunkShipsIsNoWound) {
  EXPECT_EQ(practice_of("one-shot", {"A 0", "B 0", "C 0", "E 3"}).stray_shots, 0);
}

TEST(Advice, SaysOnlyWhatIsTrueOfTheRules) {
  EXPECT_THAT(advice_under("classic"),
              AllOf(HasSubstr("misses 50.0"), HasSubstr("never touch"), HasSubstr("four one-cell"),
                    Not(HasSubstr("chessboard"))));
  EXPECT_THAT(advice_under("8x8"),
              AllOf(HasSubstr("never touch"), HasSubstr("chessboard"), Not(HasSubstr("one-cell"))));
  EXPECT_THAT(advice_under("touch=corners"),
              AllOf(HasSubstr("only at corners"), Not(HasSubstr("never touch"))));
  EXPECT_THAT(advice_under("hasbro"), AllOf(HasSubstr("fires 67.0 shots"), HasSubstr("may touch"),
                                            Not(HasSubstr("cross out"))));
  EXPECT_THAT(advice_under("salvo"), HasSubstr("9.0 salvos"));
}

}  // namespace
}  // namespace seabattle::grading
