// The second format, and the audit of games under other rules than classic.

#include <gmock/gmock.h>

#include <sstream>

#include "record/audit.h"
#include "record/record_file.h"
#include "record/record_json.h"
#include "support/files.h"
#include "support/random_games.h"

namespace seabattle::test {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

/// What a reader makes of the line: "passed", or why it is refused or fails the audit.
std::string fate_of(const std::string& line) {
  const Result<Record> record = parse_record(line);
  return record ? audit(*record).value_or(Problem{"passed"}).text : record.error().text;
}

/// Ships of 3, 2 and 2 cells that lie end to end and side by side.
constexpr std::string_view kRaft =
    "\"aaabb"
    "cc000"
    "00000"
    "00000\"";
constexpr std::string_view kRaftSplitOtherwise =
    "\"bbaaa"
    "cc000"
    "00000"
    "00000\"";

/// A game in which "a" fires every shot, at the fleet of "b", and then resigns.
std::string raft_line(const std::string& tell, std::string_view fleet, const std::string& shots,
                      const std::string& answers) {
  return R"({"format":2,"rules":"size=5x4,ships=3-2-2,touch=any,turn=hit-again,tell=)" + tell +
         R"(","players":["a","b"],"fleets":[null,)" + std::string(fleet) +
         R"(],"first":0,"shots":[)" + shots + R"(],"answers":[)" + answers +
         R"(],"winner":1,"reason":"resigned"})";
}

std::string along_the_raft(const std::string& tell, const std::string& answers,
                           std::string_view fleet = kRaft) {
  return fate_of(raft_line(tell, fleet, R"("A 0","B 0","C 0")", answers));
}

Record with_answer(const Record& honest, std::size_t index, const general::Response& response) {
  Record record = honest;
  record.game = general::Game(honest.game.first(), honest.game.rules());
  for (const general::Shot& shot : std::span(honest.game.shots()).first(index)) {
    record.game.play(shot.cell, shot.response());
  }
  record.game.play(honest.game.shots()[index].cell, response);
  record.reason = Reason::resigned;
  return record;
}

/// All that these rules let a player answer.
std::vector<general::Response> every_answer(const RuleSet& rules) {
  std::vector<general::Response> all;
  for (const Answer answer : {Answer::miss, Answer::hit, Answer::kill}) {
    all.emplace_back(answer);
    for (int number = 0; number < rules.ship_count(); ++number) {
      const std::uint8_t length = rules.ships()[number];
      all.emplace_back(answer, general::Told{.ship = static_cast<std::uint8_t>(number)});
      all.emplace_back(answer, general::Told{.length = length});
      for (const general::Ship place : rules.places(length)) {
        all.emplace_back(answer, general::Told{.wreck = place});
      }
    }
  }
  std::erase_if(all,
                [&](const general::Response& each) { return misfit(each, rules).has_value(); });
  return all;
}

TEST(SecondFormat, EveryKindOfGameSurvivesARoundTrip) {
  for (const char* board : {"size=5x7,ships=2-3-1-2", "size=16x11,ships=8-1-5"}) {
    for (const RuleSet& rules : every_variant_of(board)) {
      SCOPED_TRACE(rules.pairs());
      for (int seed = 0; seed < 4; ++seed) {
        Record record = played_at_random(rules, seed);
        for (const Side side : kSides) {
          if ((seed >> side.index()) % 2 == 1) record.fleets[side].reset();
        }
        const std::string line = to_json(record);
        ASSERT_THAT(line, StartsWith(R"({"format":2,"rules":")" + rules.pairs() + '"'));
        ASSERT_EQ(fate_of(line), "passed");
        ASSERT_EQ(*parse_record(line), record);
      }
    }
  }
}

TEST(SecondFormat, TheStoredSamplesStillReadWhole) {
  const std::vector<std::string> lines =
      lines_of(read_file(source_file("tests/data/formats/record2.jsonl")));
  ASSERT_EQ(lines.size(), 8U);
  for (const std::string& line : lines) {
    ASSERT_EQ(fate_of(line), "passed");
    EXPECT_EQ(to_json(*parse_record(line)), line);
  }
}

TEST(SecondFormat, TheFleetsGiveAnswersThatAreLeftOut) {
  const Record record = played_at_random(rule_set("salvo,tell=cells"), 1);
  std::string line = to_json(record);
  line.replace(line.find("answers"), 1, "_");
  EXPECT_EQ(*parse_record(line), record);
}

TEST(SecondFormat, NamesWhatIsWrongWithALine) {
  EXPECT_THAT(along_the_raft("all", ""), HasSubstr("the rules are wrong: tell cannot be"));
  EXPECT_THAT(along_the_raft("sunk", R"("Hit")"), HasSubstr("an answer for each shot"));
  EXPECT_THAT(along_the_raft("sunk", R"("Hit","Hit","Boom")"), HasSubstr("wrong value"));
  EXPECT_THAT(along_the_raft("length", R"("Hit","Hit","Kill")"), HasSubstr("under tell=length"));
  EXPECT_THAT(along_the_raft("ship", R"("Hit a","Hit z","Kill a")"), HasSubstr("do not have"));
  EXPECT_THAT(along_the_raft("sunk", "", R"("11111110000000000000")"), HasSubstr("is illegal"));
  EXPECT_EQ(fate_of(raft_line("sunk", kRaft, R"("A 4")", R"("Miss")")),
            "shot 1 is \"A 4\", which is no cell");
  EXPECT_THAT(fate_of(R"({"format":3,"rules":"hasbro"})"), HasSubstr("newer version"));
}

TEST(SecondFormat, SharesAFileWithClassicGamesWhichKeepTheFirst) {
  const Scratch scratch;
  const std::vector games{played_at_random(rule_set("hasbro"), 1), played_at_random({}, 1)};
  for (const Record& game : games) EXPECT_FALSE(RecordWriter::open(scratch / "r")->append(game));
  const std::string bytes = read_file(scratch / "r");
  EXPECT_THAT(lines_of(bytes).at(1), StartsWith(R"({"format":1,"players")"));
  RecordReader reader(bytes);
  for (const Record& game : games) EXPECT_EQ(**reader.next(), game);
}

TEST(AuditOfTouchingShips, CatchesEachKindOfLie) {
  EXPECT_EQ(along_the_raft("length", R"("Hit","Hit","Kill 3")"), "passed");
  EXPECT_EQ(along_the_raft("length", R"("Hit","Hit","Kill 2")"),
            R"("b" answered falsely: shot 3 at C 0 was "Kill 3", not "Kill 2")");
  EXPECT_THAT(along_the_raft("cells", R"("Hit","Hit","Kill B 0 C 0")"),
              HasSubstr(R"(was "Kill A 0 C 0")"));
  EXPECT_THAT(along_the_raft("ship", R"("Hit a","Hit c","Kill a")"),
              HasSubstr(R"(was "Hit a", not "Hit c")"));
  EXPECT_THAT(along_the_raft("sunk", R"("Hit","Kill","Hit")"), HasSubstr("was a hit, not a kill"));
  EXPECT_THAT(along_the_raft("sunk", R"("Hit","Hit","Hit")"), HasSubstr("was a kill, not a hit"));
}

TEST(AuditOfTouchingShips, CatchesTheSameCellsSplitIntoOtherShips) {
  const std::string honest =
      raft_line("sunk", kRaft, R"("A 0","B 0","C 0")", R"("Hit","Hit","Kill")");
  Record record = *parse_record(honest);
  record.fleets[Side(0)] = record.fleets[Side(1)];
  std::string line = to_json(record);
  line.replace(line.rfind(kRaft), kRaft.size(), kRaftSplitOtherwise);
  EXPECT_THAT(fate_of(line), HasSubstr("shot 2 at B 0 was a kill, not a hit"));
}

TEST(AuditOfTouchingShips, CatchesWhatIsPlainlyImpossibleWithoutAFleet) {
  EXPECT_EQ(along_the_raft("length", R"("Hit","Hit","Kill 2")", "null"), "passed");
  EXPECT_THAT(along_the_raft("length", R"("Hit","Kill 3","Hit")", "null"), HasSubstr("falsely"));
  EXPECT_THAT(along_the_raft("cells", R"("Hit","Hit","Kill C 0 C 1")", "null"),
              HasSubstr("falsely"));
  EXPECT_THAT(along_the_raft("ship", R"("Hit a","Hit b","Hit a")", "null"), HasSubstr("falsely"));
}

TEST(AuditOfAnyRules, NoOtherAnswerThanTheTrueOnePasses) {
  for (const RuleSet& rules : every_variant_of("size=5x4,ships=3-2-1")) {
    const Record honest = played_at_random(rules, 1);
    const std::vector<general::Response> answers = every_answer(rules);
    for (std::size_t index = 0; index < honest.game.shots().size(); ++index) {
      const general::Shot& shot = honest.game.shots()[index];
      for (const general::Response& lie : answers) {
        if (lie == shot.response()) continue;
        Record record = with_answer(honest, index, lie);
        ASSERT_THAT(audit(record).value_or(Problem()).text, HasSubstr("answered falsely"))
            << rules << ", shot " << index << ": " << lie;
        record.reason = Reason::cheated;
        record.winner = shot.shooter;
        ASSERT_FALSE(audit(record)) << rules << ", shot " << index << ": " << lie;
      }
    }
  }
}

TEST(AuditOfAnyRules, AnHonestPlayerCannotHaveCheated) {
  Record record = played_at_random(rule_set("hasbro,tell=ship"), 1);
  record.reason = Reason::cheated;
  EXPECT_THAT(fate_of(to_json(record)), HasSubstr("do not allow"));
}

TEST(AuditOfASalvo, AForfeitMustBeThatOfThePlayerToMove) {
  const RuleSet rules = rule_set("salvo");
  Record record = played_at_random(rules, 1);
  record.game = general::Game(Side(0), rules);
  const auto may_lose = [&record](Side loser, Reason reason) {
    record.winner = loser.other();
    record.reason = reason;
    return fate_of(to_json(record)) == "passed";
  };
  // Before the first salvo, in the middle of it, and after it.
  for (const general::Cell shot : general::CellSet::rectangle({}, 7, 1)) {
    for (const Reason reason : {Reason::bad_shot, Reason::repeated_shot}) {
      EXPECT_TRUE(may_lose(record.game.turn(), reason)) << shot;
      EXPECT_FALSE(may_lose(record.game.turn().other(), reason)) << shot;
    }
    record.game.fire(shot, *record.fleets[record.game.turn().other()]);
  }
}

TEST(AuditOfASalvo, ARepeatWithinItForfeitsOrCountsAsAMiss) {
  const RuleSet rules = rule_set("salvo");
  Record record = played_at_random(rules, 1);
  record.game = general::Game(Side(0), rules);
  for (const char* shot : {"A 0", "B 0", "C 0", "D 0", "A 0"}) {
    record.game.fire(cell(shot), *record.fleets[Side(1)]);
  }
  record.winner = Side(1);
  record.reason = Reason::repeated_shot;
  EXPECT_EQ(fate_of(to_json(record)), "passed");
  record.reason = Reason::resigned;
  EXPECT_EQ(fate_of(to_json(record)), "shot 5 at A 0 repeats an earlier one");
  record.repeats_are_misses = true;
  EXPECT_EQ(fate_of(to_json(record)), "passed");
}

}  // namespace
}  // namespace seabattle::test
