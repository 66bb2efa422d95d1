#include <gtest/gtest.h>

#include <map>

#include "base/mean.h"
#include "engine/general/appraisal.h"
#include "engine/general/expert/endgame.h"
#include "engine/general/expert/people.h"
#include "engine/general/simple_shooters.h"
#include "support/samples.h"

namespace seabattle::test {
namespace {

/// Fails at a shot that is off the board or repeated, or at a salvo of the wrong size.
general::Game play_levels(const RuleSet& rules, Level first, Level second, std::uint64_t seed) {
  std::array engines{general::Engine({first, seed}), general::Engine({second, ~seed})};
  const std::array fleets{engines[0].place_fleet(rules), engines[1].place_fleet(rules)};
  general::Game game(Side(0), rules);
  while (!game.winner() && !testing::Test::HasFailure()) {
    const Side side = game.turn();
    const auto shots = engines[side.index()].choose_shots(game.view(side), game.shots_due());
    EXPECT_EQ(std::ssize(shots), game.shots_due());
    for (const general::Cell shot : shots) {
      if (game.winner()) break;
      EXPECT_TRUE(game.view(side).unfired().contains(shot)) << shot;
      game.fire(shot, fleets[side.other().index()]);
    }
  }
  return game;
}

TEST(GeneralEngine, EveryLevelPlaysEveryKindOfRulesLegally) {
  std::uint64_t seed = 0;
  for (const std::string_view touch : kTouchNames.spellings) {
    for (const std::string_view tell : kTellNames.spellings) {
      ++seed;
      const RuleSet rules = rule_set("size=6x4,ships=1-3-2,touch=" + std::string(touch) +
                                     ",tell=" + std::string(tell) +
                                     ",turn=" + std::string(kTurnNames.spellings[seed % 3]));
      SCOPED_TRACE(rules);
      play_levels(rules, Level::easy, Level::expert, seed);
      play_levels(rules, Level::hard, Level::medium, seed);
    }
  }
}

TEST(GeneralEngine, ItFiresOnWhereNoFleetFits) {
  const general::Position lie = after(rule_set("hasbro,size=5x4"), {"A 0 Kill 5"});
  for (const Level level : kLevels) {
    const std::vector<general::Cell> shots = general::Engine({level}).choose_shots(lie, 30);
    EXPECT_EQ(std::set(shots.begin(), shots.end()).size(), 19U);
    EXPECT_EQ(shots.size(), 19U);
  }
}

TEST(GeneralEngine, UnderClassicItPlaysAsTheReleasedOne) {
  for (const Level level : {Level::easy, Level::medium, Level::expert}) {
    Engine released({level, 7});
    general::Engine engine({level, 7});
    ASSERT_EQ(engine.place_fleet({}), general::Fleet(released.place_fleet()));
    for (Position known; known.fired().size() < 12;) {
      const Cell shot = released.choose_shot(known).value();
      ASSERT_EQ(engine.choose_shot(known), general::Cell(shot));
      known.record(shot, sample_fleet().answer(shot, known.fired()));
    }
  }
}

TEST(GeneralEngine, UniformFleetsComeEquallyOften) {
  const RuleSet rules = rule_set("size=4x4,ships=4-3-1");
  const std::uint64_t all = general::Solver().counts(general::Position(rules)).value().fleets;
  constexpr int kEach = 60;
  Random random(1);
  std::map<std::string, int> seen;
  for (std::uint64_t i = 0; i < all * kEach; ++i)
    ++seen[general::uniform_fleet(rules, random).marks()];
  EXPECT_EQ(seen.size(), all);
  for (const auto& [marks, times] : seen) EXPECT_NEAR(times, kEach, kEach / 2.0) << marks;
}

TEST(GeneralEngine, ATightFleetIsNotAlwaysTheSame) {
  Random random(1);
  std::set<std::string> seen;
  for (const general::Fleet& fleet : general::uniform_fleets(rule_set("size=7x7"), 8, random)) {
    seen.insert(fleet.marks());
  }
  EXPECT_GT(seen.size(), 4U);
}

TEST(GeneralExpert, ItsQuickChancesAreCloseToTheExactOnes) {
  const RuleSet rules = rule_set("hasbro");
  general::Counter counter;
  for (const general::Position& known :
       {after(rules, {"E 4 Miss", "F 5 Hit"}),
        after(rules, {"C 0 Hit", "E 0 Hit", "D 0 Kill 2", "C 1 Miss"})}) {
    const general::Liking quick = chances(quick_belief(known, counter).value());
    const general::Liking exact = chances(exact_belief(known, counter).value());
    EXPECT_NE(quick, exact);
    for (const general::Cell each : known.open())
      EXPECT_NEAR(quick[each], exact[each], 0.015) << each;
  }
}

TEST(GeneralExpert, ItHuntsTheLastShipOnOneColour) {
  const general::Position last = *general::Position::from_marks(
      rule_set("hasbro,size=8x8,ships=2"),
      "...........................o....................................");
  general::Engine expert({.seed = 1});
  general::Position known = last;
  for (int shot = 0; shot < 16; ++shot) {
    const general::Cell next = expert.choose_shot(known).value();
    EXPECT_EQ((next.column() + next.row()) % 2, 0) << known.marks();
    known.record(next, Answer::miss);
  }
}

TEST(GeneralExpert, ShipsFoundInCornersMakeItExpectMore) {
  const RuleSet rules = rule_set("hasbro");
  general::Counter counter;
  const auto rise_in_corner = [&](const general::Position& known) {
    general::Belief belief = quick_belief(known, counter).value();
    const float even = chances(belief)[{9, 9}];
    expect_people(belief, known, 0.25F);
    return chances(belief)[{9, 9}] / even;
  };
  const float at_first = rise_in_corner(general::Position(rules));
  EXPECT_GT(at_first, 1.2);
  EXPECT_GT(rise_in_corner(after(rules, {"A 0 Hit", "B 0 Kill 2"})), at_first + 0.1);
  EXPECT_LT(rise_in_corner(after(rules, {"E 4 Hit", "F 4 Kill 2"})), at_first);
}

TEST(GeneralExpert, PlayingOutPicksTheShotWithTheFewestMisses) {
  const general::Position row =
      *general::Position::from_marks(rule_set("size=5x4,ships=2"), ".....ooooooooooooooo");
  const std::array shots{general::Cell(0, 0), general::Cell(1, 0)};
  const general::Puzzle puzzle = general::Puzzle::of(row).value();
  EXPECT_EQ(best_played_out(row, puzzle, shots, 4), shots[1]);
  EXPECT_EQ(best_played_out(row, puzzle, shots, 3), std::nullopt);
}

TEST(GeneralExpert, ItsFleetsCostMoreMissesThanUniformOnes) {
  const RuleSet rules = rule_set("hasbro,size=7x7,ships=4-3-2");
  Random random(1);
  Mean gain;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    const EngineOptions shooter{Level::hard, seed};
    gain.add(misses_in_one_game(general::Engine({.seed = ~seed}).place_fleet(rules), shooter) -
             misses_in_one_game(general::uniform_fleet(rules, random), shooter));
  }
  EXPECT_GT(gain.value(), gain.margin());
}

TEST(GeneralReview, ASalvoIsJudgedByWhatWasKnownBeforeIt) {
  const RuleSet rules = rule_set("size=4x4,ships=2-1,turn=salvo");
  const general::Fleet fleet = *general::Fleet::from_marks(rules, "1100000000000001");
  const general::Game game = sample_game(fleet, fleet);
  const general::Choice second = choice_of(game, 1);
  EXPECT_EQ(second.known, general::Position(rules));
  general::Odds odds{.fleets = 1};
  odds.cells[{0, 0}] = 0.5;
  odds.cells[{2, 0}] = 0.25;
  EXPECT_EQ(review_shot(second, {1, 0}, odds).best, general::Cell(2, 0));
  EXPECT_EQ(choice_of(game, 4).known.fired().size(), 2);
}

}  // namespace
}  // namespace seabattle::test
