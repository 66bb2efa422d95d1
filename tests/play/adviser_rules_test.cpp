// The adviser under rules other than the classic ones.

#include <gmock/gmock.h>

#include "play/adviser_link.h"
#include "play/adviser_wording.h"
#include "play/stepped_engine.h"
#include "rules/reading/board_scanner.h"
#include "support/samples.h"

namespace seabattle::play {
namespace {

using test::cell;
using test::rule_set;
using ::testing::ElementsAre;

class AdviserWithRules : public ::testing::Test {
 protected:
  void use(const std::string& rules) {
    adviser.set_rules(rule_set(rules));
    engine.settle();
  }

  void mark(std::string_view name, Answer answer) {
    adviser.mark(cell(name), answer);
    engine.settle();
  }

  /// Three hits in a row, the last of which sinks a ship.
  void sink_at_c0() {
    mark("A 0", Answer::hit);
    mark("B 0", Answer::hit);
    mark("C 0", Answer::kill);
  }

  std::vector<std::string> options() const {
    std::vector<std::string> names;
    for (const general::Response& option : adviser.question().value().options) {
      names.push_back(said(option_name(option)));
    }
    return names;
  }

  /// Marks the shot as a player would who is told that.
  void answer(general::Cell shot, const general::Response& response) {
    adviser.mark(shot, response.answer);
    if (const auto& question = adviser.question()) {
      adviser.reply(std::ranges::find(question->options, response) - question->options.begin());
    }
    engine.settle();
  }

  const general::Position& marks() const { return adviser.board().position(); }
  std::string headline() const { return said(advice(adviser)); }

  SteppedEngine engine;
  Adviser adviser{engine, [this] { headline(); }, rule_set("size=4x4,ships=2")};
};

TEST_F(AdviserWithRules, AsksForAKillsLengthAndUndoesBothAtOnce) {
  use("hasbro,size=6x6");
  sink_at_c0();
  EXPECT_EQ(headline(), "How long was the ship sunk at C1?");
  EXPECT_THAT(options(), ElementsAre("2 cells", "3 cells", "Not told"));
  EXPECT_EQ(adviser.shot(), std::nullopt);
  adviser.reply(0);
  engine.settle();
  EXPECT_EQ(marks(), test::after(adviser.rules(), {"A 0 Hit", "B 0 Hit", "C 0 Kill 2"}));
  EXPECT_THAT(headline(), ::testing::StartsWith("Shoot at "));
  adviser.undo();
  EXPECT_EQ(marks(), test::after(adviser.rules(), {"A 0 Hit", "B 0 Hit"}));
}

TEST_F(AdviserWithRules, AsksForThePlaceOrTheLetterOnlyWhenItIsInDoubt) {
  use("hasbro,size=6x6,tell=cells");
  sink_at_c0();
  EXPECT_THAT(options(), ElementsAre("B1–C1", "A1–C1", "Not told"));

  use("size=6x6,ships=3-2,tell=ship");
  mark("A 0", Answer::hit);
  EXPECT_EQ(headline(), "Which ship is at A1?");
  EXPECT_THAT(options(), ElementsAre("a", "b", "Not told"));
  adviser.reply(1);
  mark("B 0", Answer::kill);
  EXPECT_FALSE(adviser.question());
  EXPECT_EQ(marks(), test::after(adviser.rules(), {"A 0 Hit b", "B 0 Kill b"}));

  use("size=6x6,ships=3-2,tell=length");
  sink_at_c0();
  EXPECT_FALSE(adviser.question());
}

TEST_F(AdviserWithRules, ItsAdviceWinsUnderEveryTouchAndTellAndItsLinkAndTextComeBack) {
  for (const std::string_view touch : kTouchNames.spellings) {
    for (const std::string_view tell : kTellNames.spellings) {
      use("size=6x5,ships=3-2-2,turn=salvo,touch=" + std::string(touch) +
          ",tell=" + std::string(tell));
      const general::Fleet fleet = test::some_fleet(adviser.rules(), 4);
      while (const std::optional<general::Cell> shot = adviser.shot()) {
        answer(*shot, fleet.answer(*shot, marks().fired()));
      }
      ASSERT_TRUE(adviser.is_won()) << adviser.link_part() << ": " << headline();

      Adviser other(engine, [] {}, rule_set("size=4x4,ships=2"));
      other.paste("https://example.org/#adviser&" + adviser.link_part() + "&from=1");
      EXPECT_EQ(other.board().position(), marks()) << adviser.link_part();
      other.clear();
      other.paste(board_as_text(adviser, Voice::english()));
      EXPECT_EQ(other.board().position(), marks()) << board_as_text(adviser, Voice::english());
    }
  }
}

TEST_F(AdviserWithRules, AnyTapsLeaveAdviceOrAReasonAndALinkThatComesBack) {
  Random random(5);
  for (const std::string_view touch : kTouchNames.spellings) {
    for (const std::string_view tell : kTellNames.spellings) {
      use("size=5x4,ships=3-2-1,turn=salvo,touch=" + std::string(touch) +
          ",tell=" + std::string(tell));
      for (int step = 0; step < 200; ++step) {
        const int action = random.below(20);
        if (action < 12) adviser.cycle_mark(random.pick(general::CellSet::rectangle({}, 3, 2)));
        if (action % 3 == 0) adviser.reply(random.below(3));
        if (action > 15 && !marks().fired().empty()) adviser.undo();
        if (action == 15) adviser.clear();
        engine.settle();
        ASSERT_NE(headline(), "Working it out…") << adviser.link_part();
        ASSERT_EQ(board_in_link(adviser.link_part()).value().position(), marks())
            << adviser.link_part();
      }
    }
  }
}

TEST_F(AdviserWithRules, ASalvoStandsUntilAllItsAnswersAreMarked) {
  use("salvo,size=6x6,ships=3-2-2-2");
  adviser.set_own_ships(3);
  engine.settle();
  const std::vector<general::Cell> salvo = adviser.shots();
  ASSERT_EQ(salvo.size(), 3U);
  EXPECT_EQ(headline(), "Fire a salvo: " + said(cell_list(salvo)));
  answer(salvo[0], Answer::hit);
  EXPECT_THAT(adviser.shots(), ElementsAre(salvo[1], salvo[2]));
  EXPECT_EQ(headline(), "What was the answer at " + said(joined({salvo[1]})) + "?");
  answer(salvo[2], Answer::miss);
  EXPECT_THAT(adviser.shots(), ElementsAre(salvo[1]));
  answer(salvo[1], Answer::miss);
  EXPECT_EQ(adviser.shots().size(), 3U);
}

TEST_F(AdviserWithRules, ALinkNamesItsRulesAndADamagedOneChangesNothing) {
  use("hasbro,size=4x4,ships=3-2");
  mark("A 0", Answer::hit);
  mark("B 0", Answer::kill);
  const std::string rules = "rules=" + adviser.rules().name();
  const std::string grid = "&grid=................";
  ASSERT_EQ(adviser.link_part(), rules + "&list=A-0-Hit_B-0-Kill-2" + grid);
  const general::Position before = marks();
  const auto listing = [&](const char* list) { return rules + "&list=" + list + grid; };
  const std::vector<std::string> damaged{rules + "&list=A-0-Hit",     listing("E-0-Hit"),
                                         listing("A-0-Hit-z"),        listing("A-0-Kill-9"),
                                         listing("A-0-Hit_A-0-Miss"), listing("A"),
                                         "rules=size=4x4" + grid,     "rules=%" + grid};
  for (const std::string& link : damaged) {
    adviser.paste(link);
    EXPECT_EQ(said(advice_remark(adviser)), "That link is cut short or damaged.") << link;
    EXPECT_EQ(marks(), before);
  }
  const Labels labels{"АБВГ", 0, true};
  adviser.restore("rules=size%3D4x4%2cships%3D2" + grid + '&' + labels_link(labels));
  EXPECT_EQ(adviser.rules(), rule_set("size=4x4,ships=2"));
  EXPECT_EQ(adviser.labels(), labels);
}

TEST_F(AdviserWithRules, ASuggestedFleetKeepsItsLettersInTextAndGoesWithItsRules) {
  use("hasbro,size=7x5");
  adviser.suggest_fleet();
  engine.settle();
  const std::string text = fleet_as_text(adviser, Voice::english());
  EXPECT_EQ(**reading::BoardScanner(text, adviser.rules()).next_fleet(), adviser.fleet()) << text;
  adviser.suggest_fleet();
  adviser.undo();
  engine.settle();
  EXPECT_EQ(adviser.rules(), rule_set("size=4x4,ships=2"));
  EXPECT_EQ(adviser.fleet(), std::nullopt);
}

}  // namespace
}  // namespace seabattle::play
