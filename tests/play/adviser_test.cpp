#include "play/adviser.h"

#include <gmock/gmock.h>

#include "engine/placement.h"
#include "play/adviser_wording.h"
#include "play/field_wording.h"
#include "play/stepped_engine.h"
#include "rules/reading/board_scanner.h"
#include "support/files.h"
#include "support/regex.h"
#include "support/samples.h"

namespace seabattle::play {
namespace {

using test::cell;
using test::cells;
using ::testing::HasSubstr;

class AdviserTest : public ::testing::Test {
 protected:
  /// All of the sample fleet is sunk but its four-decker, which is hit at H 0 and has two places.
  static general::Position nearly_won() {
    return {{},
            cells({"H 1"}),
            cells({"H 0"}),
            test::sample_fleet().cells() - cells({"G 0", "H 0", "I 0", "J 0"})};
  }

  void paste(const std::string& text) {
    adviser.paste(text);
    engine.settle();
  }

  void mark(std::string_view name, std::optional<Answer> answer) {
    adviser.mark(cell(name), answer);
    engine.settle();
  }

  const general::Position& marks() const { return adviser.board().position(); }
  std::string headline() const { return said(advice(adviser), adviser.labels()); }
  std::string remark() const { return said(advice_remark(adviser), adviser.labels()); }

  SteppedEngine engine;
  std::string last_shown;
  Adviser adviser{engine, [this] { last_shown = headline(); }};
};

TEST_F(AdviserTest, GivesTheExactChancesOfTheEmptyBoardAndThenAShot) {
  EXPECT_EQ(headline(), "Working it out…");
  engine.settle();
  EXPECT_NEAR(adviser.odds().value().cells[cell("C 0")],
              475'795'243'932'227 / 1'855'545'978'831'780.0, 1e-5);
  EXPECT_EQ(adviser.shot(), general::Engine({.seed = 0}).choose_shot({}));
  EXPECT_THAT(last_shown, ::testing::StartsWith("Shoot at "));
}

TEST_F(AdviserTest, AnsweringItsShotsWinsAGame) {
  engine.settle();
  while (const std::optional<general::Cell> shot = adviser.shot()) {
    ASSERT_TRUE(marks().open().contains(*shot));
    adviser.mark(*shot, general::Fleet(test::sample_fleet()).answer(*shot, marks().fired()).answer);
    engine.settle();
  }
  EXPECT_EQ(marks().sunk(), test::sample_fleet().cells());
  EXPECT_EQ(last_shown, "The whole fleet is sunk");
  EXPECT_EQ(remark(), "");
}

TEST_F(AdviserTest, UndoBringsBackTheMarksAndTheAdvice) {
  paste(nearly_won().marks());
  const std::string before = headline();
  EXPECT_EQ(adviser.odds().value().cells[cell("F 0")], 0.5F);
  mark("F 0", Answer::miss);
  EXPECT_EQ(adviser.odds().value().cells[cell("J 0")], 1);
  adviser.clear();
  EXPECT_EQ(marks(), general::Position());
  adviser.undo();
  adviser.undo();
  engine.settle();
  EXPECT_EQ(marks(), nearly_won());
  EXPECT_EQ(last_shown, before);
  EXPECT_EQ(adviser.odds().value().cells[cell("J 0")], 0.5F);
}

TEST_F(AdviserTest, NeverShowsAdviceForAnEarlierBoard) {
  paste(nearly_won().marks());
  adviser.mark(cell("G 0"), Answer::hit);
  ASSERT_TRUE(engine.step());  // The chances have come, and the shot is on its way.
  for (const char* name : {"I 0", "J 0"}) adviser.mark(cell(name), Answer::hit);
  adviser.mark(cell("J 0"), Answer::kill);
  do {
    EXPECT_EQ(adviser.shot(), std::nullopt);
  } while (engine.step());
  EXPECT_TRUE(adviser.is_won());
}

TEST_F(AdviserTest, QuickMarksAndUndosNeverLeaveAShotWithoutItsChances) {
  paste(nearly_won().marks());
  Random random(3);
  for (int step = 0; step < 300; ++step) {
    if (random.below(2) == 0) {
      engine.step();
    } else if (marks() == nearly_won()) {
      adviser.mark(cell("F 0"), Answer::miss);
    } else {
      adviser.undo();
    }
    ASSERT_TRUE(adviser.odds() || !adviser.shot()) << step;
  }
  engine.settle();
  EXPECT_THAT(last_shown, ::testing::EndsWith(" (100%)"));
}

TEST_F(AdviserTest, TapsGoRoundTheMarks) {
  std::string seen;
  for (int tap = 0; tap < 5; ++tap) {
    adviser.cycle_mark(general::Cell());
    seen += marks().marks().front();
  }
  EXPECT_EQ(seen, "ox#.o");
}

TEST_F(AdviserTest, FramesOnlyTheMarksThatConflict) {
  paste(
      general::Position({}, cells({"A 0", "J 9"}), cells({"C 7", "E 4"}), cells({"J 0"})).marks());
  mark("F 5", Answer::hit);
  EXPECT_EQ(last_shown, "No fleet fits these marks");
  EXPECT_EQ(remark(), "Check the framed marks: the hits at E5 and F6 touch at a corner.");
  EXPECT_EQ(advised_field(adviser).conflicts, cells({"E 4", "F 5"}));
  EXPECT_EQ(said(describe(advised_field(adviser), cell("F 5"))), "F6, hit, in conflict");
  EXPECT_EQ(adviser.shot(), std::nullopt);

  mark("F 5", Answer::miss);
  EXPECT_EQ(advised_field(adviser).conflicts, general::CellSet());
  EXPECT_TRUE(adviser.shot());
}

TEST_F(AdviserTest, SaysWhenHitsCanOnlyBeASunkShip) {
  paste(test::position("xxxx").marks());
  EXPECT_EQ(remark(), "The hits at A1 can only be a sunk ship. Mark it as sunk.");
  mark("A 0", Answer::kill);
  EXPECT_EQ(marks(), test::position("####"));
  EXPECT_EQ(adviser.conflict(), std::nullopt);
}

TEST_F(AdviserTest, TenSunkShipsWithAStrayHitAreNoWin) {
  paste(general::Position({}, {}, cells({"E 6"}), test::sample_fleet().cells()).marks());
  EXPECT_FALSE(adviser.is_won());
  EXPECT_TRUE(adviser.conflict().value().hits().contains(cell("E 6")));
}

TEST_F(AdviserTest, ALinkHoldsThePosition) {
  paste(nearly_won().marks());
  const std::string part = adviser.link_part();
  EXPECT_THAT(part, test::matches_regex("marks=ss\\.s\\.\\.\\.x[.os]{92}"));
  for (const std::string& link : {part, " https://example.org/sea/#adviser&" + part + "&from=1\n",
                                  "https://example.org/#" + part + "\r\n"}) {
    adviser.clear();
    paste(link);
    EXPECT_EQ(marks(), nearly_won()) << link;
  }
}

TEST_F(AdviserTest, SaysSoWhenTheWoundedShipIsLeftForLater) {
  // The expert does so only now and then, and where is a matter of its training.
  const auto leaves_it = [&] { return remark().ends_with("later."); };
  Random random(1);
  for (int game = 0; game < 100 && !leaves_it(); ++game) {
    const general::Fleet fleet(uniform_fleet(random));
    adviser.clear();
    for (engine.settle(); adviser.shot() && !leaves_it(); engine.settle()) {
      const general::Cell shot = adviser.shot().value();
      adviser.mark(shot, fleet.answer(shot, marks().fired()).answer);
    }
  }
  EXPECT_THAT(last_shown, test::matches_regex(R"(Shoot at [A-J][0-9]+ \([1-5]?[0-9]%\))"));
  ASSERT_THAT(remark(),
              test::matches_regex(R"([A-J][0-9]+ is likelier \([0-9]+%\), but the expert )"
                                  R"(leaves the wounded ship for later\.)"));
  EXPECT_FALSE(marks().hits().empty());
  EXPECT_FALSE(marks().hits().with_sides().contains(adviser.shot().value()));
}

TEST_F(AdviserTest, UndoStopsAtTheBoardOfTheLastVisit) {
  adviser.restore(nearly_won().marks());
  mark("F 0", Answer::miss);
  adviser.undo();
  adviser.undo();
  EXPECT_EQ(marks(), nearly_won());
}

TEST_F(AdviserTest, TakesAPastedBoardWithItsLabelsAndSaysWhatItAssumed) {
  paste(test::read_file(test::source_file("tests/data/boards/dot-is-miss.txt")));
  EXPECT_EQ(marks().hits(), cells({"A 7", "B 7"}));
  EXPECT_EQ(adviser.labels(), (Labels{"АБВГДЕЖЗИК", 1}));
  EXPECT_EQ(last_shown, "Shoot at В8 (100%)");
  EXPECT_THAT(remark(), HasSubstr(R"("." as miss)"));
  EXPECT_THAT(remark(), ::testing::Not(HasSubstr("--marks")));
}

TEST_F(AdviserTest, ABadPasteIsExplainedAndChangesNothing) {
  paste(nearly_won().marks());
  for (const auto& [text, complaint] : std::vector<std::pair<std::string, std::string>>{
           {"", "That text holds no board."},
           {"..........\n..........\n", "The board cannot be read: "},
           {adviser.link_part().substr(0, 80), "That link is cut short or damaged."},
           {std::string(Adviser::kLongestPaste + 1, '.'), "That text is too long"}}) {
    paste(text);
    EXPECT_THAT(remark(), ::testing::StartsWith(complaint));
    EXPECT_EQ(marks(), nearly_won());
  }
  mark("F 0", Answer::miss);
  EXPECT_EQ(adviser.paste_remark().has_value(), false);
}

TEST_F(AdviserTest, ACopiedBoardComesBackWithAnyLabels) {
  for (const general::Position& position :
       {general::Position(), nearly_won(), general::Position(test::position("o", 'o'))}) {
    for (const std::string& letters : alphabets({})) {
      for (const auto& [first, down] : {std::pair(0, false), {1, false}, {0, true}, {1, true}}) {
        const Labels labels{letters, first, down};
        adviser.paste(position.marks());
        adviser.set_labels(labels);
        const std::string text = board_as_text(adviser, Voice::english());

        Adviser other(engine, [] {});
        other.mark(general::Cell(), Answer::hit);
        other.paste(text);
        EXPECT_EQ(other.board().position(), position) << text;
        EXPECT_EQ(other.labels(), labels) << text;
      }
    }
  }
}

TEST_F(AdviserTest, NamesCellsByThePlayersLabelsAndRefusesUnusableOnes) {
  const Labels labels{"РЕСПУБЛИКА", 0, true};
  adviser.set_labels(labels);
  EXPECT_EQ(said(joined({cell("C 7")}), adviser.labels()), "И2");
  for (const Labels& wrong : {Labels{"ABC"}, Labels{"ABCDEFGHI\n"}, Labels{"", 2}}) {
    adviser.set_labels(wrong);
    EXPECT_EQ(adviser.labels(), labels);
  }
}

TEST_F(AdviserTest, SuggestsAFleetThatCanBeCopied) {
  EXPECT_EQ(fleet_as_text(adviser, Voice::english()), "");
  adviser.suggest_fleet();
  engine.settle();
  const std::string text = fleet_as_text(adviser, Voice::english());
  EXPECT_EQ(**reading::BoardScanner(text).next_fleet(), adviser.fleet().value());
  EXPECT_EQ(suggested_field(adviser).ships.size(), 10U);
  EXPECT_THAT(said(fleet_in_words(adviser)),
              test::matches_regex("([A-J][0-9]+(–[A-J][0-9]+)?(, |$)){10}"));
}

}  // namespace
}  // namespace seabattle::play
