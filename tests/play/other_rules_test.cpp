// Sessions, fields, reviews and the history under rules other than the classic ones.

#include <gmock/gmock.h>

#include "plain_review.h"
#include "play/commentary.h"
#include "play/computer_session.h"
#include "play/field_wording.h"
#include "play/history.h"
#include "play/kept_games.h"
#include "play/session_log.h"
#include "play/shared_session.h"
#include "play/skill_trend.h"
#include "play/stepped_engine.h"
#include "play/wording.h"

namespace seabattle::play {
namespace {

using test::cell;
using test::cells;
using test::rule_set;

/// Side by side in the top rows, each from the left edge.
general::Fleet stacked_fleet(const RuleSet& rules) {
  std::vector<general::Ship> ships;
  for (const int length : rules.ships()) {
    ships.emplace_back(general::Cell(0, static_cast<int>(ships.size())), length, Direction::across);
  }
  return *general::Fleet::from_ships(rules, ships);
}

class OtherRules : public ::testing::Test {
 protected:
  void battle(const general::Fleet& fleet) {
    open({.level = Level::easy,
          .progress = {.ships = {fleet.ships().begin(), fleet.ships().end()}},
          .enemy_fleet = fleet,
          .rules = fleet.rules()});
  }

  void open(const saves::SavedGame& game) {
    session.emplace(game, "Ann", kUsualPace, engine, log.listener());
    session->begin();
  }

  void fire(std::initializer_list<std::string_view> names) {
    for (const std::string_view name : names) session->fire(cell(name));
  }

  SteppedEngine engine;
  SessionLog log;
  std::optional<ComputerSession> session;
};

TEST_F(OtherRules, ASalvoIsAimedChangedAndFiredWhole) {
  battle(stacked_fleet(rule_set("salvo")));
  EXPECT_EQ(said(headline(*session)), "Your turn: aim 5 shots");
  fire({"A 4", "J 9", "B 4", "J 9", "A 0", "J 8"});
  session->fire_salvo();
  EXPECT_EQ(said(salvo_button(*session)), "Aimed: 4 of 5");
  EXPECT_EQ(said(describe(enemy_field(*session), cell("A 0"))), "A1, unknown, in the salvo");
  fire({"J 7", "J 6"});
  EXPECT_EQ(enemy_field(*session).aimed, cells({"A 4", "B 4", "A 0", "J 8", "J 7"}));
  EXPECT_TRUE(session->known().fired().empty());

  session->fire_salvo();
  EXPECT_EQ(said(remark(*session)), "Your salvo: A5, hit; B5, sunk: 2 cells; A1, hit.");
  EXPECT_THAT(log.sounds, ::testing::ElementsAre(Sound::kill));
  EXPECT_EQ(enemy_field(*session).last_shots.size(), 5);
  EXPECT_TRUE(enemy_field(*session).aimed.empty());

  // The computer has four ships left, and so four shots, also once the game is opened again.
  open(*saves::parse_saved_game(log.saved));
  engine.settle();
  EXPECT_EQ(own_field(*session).shots.fired().size(), 4);
  EXPECT_THAT(said(remark(*session)), ::testing::HasSubstr("A1, hit. Your opponent’s salvo: "));
}

TEST_F(OtherRules, PlainWaterFillsASalvoThatHasTooFewOpenCells) {
  const RuleSet rules = rule_set("size=4x4,ships=1-1-1-1,turn=salvo");
  const general::Fleet fleet = *general::Fleet::from_marks(rules, "1010000010010000");
  SharedSession shared({.players = {"Ann", "Bob"}, .rules = rules}, engine, log.listener());
  shared.begin();
  for (int player = 0; player < 2; ++player) {
    place(shared, fleet);
    shared.take_device();
  }
  for (const char* name : {"A 0", "C 0", "A 2", "C 3"}) shared.fire(cell(name));
  shared.fire_salvo();
  shared.take_device();
  shared.fire(cell("B 1"));
  shared.fire_salvo();
  shared.take_device();
  ASSERT_EQ(shared.salvo_size(), 3);
  for (const general::Cell open : shared.known().open()) shared.fire(open);
  shared.fire_salvo();
  EXPECT_EQ(said(headline(shared)), "Ann won");
}

TEST_F(OtherRules, TheRemarkSaysWhatEachRuleTells) {
  for (const auto& [tell, hit, kill] :
       {std::tuple("sunk", "A hit at A2!", "You sank a ship at B2!"),
        {"length", "A hit at A2!", "You sank a ship of 2 cells at B2!"},
        {"cells", "A hit at A2!", "You sank a ship at A2–B2!"},
        {"ship", "You hit ship b at A2!", "You sank ship b at B2!"}}) {
    battle(stacked_fleet(rule_set(std::string("size=5x4,ships=3-2,touch=any,tell=") + tell)));
    fire({"A 1"});
    EXPECT_EQ(said(remark(*session)), std::string(hit) + " Shoot again.");
    fire({"B 1"});
    EXPECT_EQ(said(remark(*session)), std::string(kill) + " Shoot again.");
  }
  EXPECT_EQ(said(describe(enemy_field(*session), cell("A 1"))), "A2, ship b, sunk");
  EXPECT_EQ(said(ships_left(enemy_field(*session))), "Ships left: 3 (a)");
  EXPECT_EQ(said(describe(own_field(*session), cell("C 0"))), "C1, ship of 3 cells, A1–C1, ship a");
}

TEST_F(OtherRules, AHitThatPassesTheTurnStaysToBeRead) {
  battle(stacked_fleet(rule_set("hasbro")));
  fire({"A 0"});
  engine.settle();
  EXPECT_THAT(said(remark(*session)), ::testing::StartsWith("A hit at A1! Your "));
}

TEST_F(OtherRules, ShipsOfOneLengthKeepTheirLettersThroughASave) {
  const RuleSet rules = rule_set("size=4x4,ships=2-2,tell=ship");
  const general::Fleet lower_first = *general::Fleet::from_marks(rules, "bb000000aa000000");
  open({.level = Level::easy, .rules = rules});
  place(*session, lower_first);
  engine.settle();
  open(*saves::parse_saved_game(log.saved));
  EXPECT_EQ(session->player().fleet(), lower_first);
}

TEST(FieldInDoubt, ShowsWhichHitsMayBeASunkShips) {
  FieldState field{
      .shots = test::after(rule_set("hasbro"), {"B 0 Hit", "A 1 Hit", "J 9 Hit", "A 0 Kill 2"})};
  EXPECT_EQ(field.doubtful(), cells({"B 0", "A 1"}));
  EXPECT_EQ(field.wreckage(), cells({"A 0"}));
  EXPECT_EQ(said(describe(field, cell("B 0"))), "B1, hit, perhaps sunk");
  EXPECT_EQ(said(field_note(field)), "A hit with a question mark may belong to a sunk ship.");
  EXPECT_EQ(said(ships_left(field)), "Ships left: 5 4 3 3");

  field.shots = test::after(rule_set("hasbro,tell=sunk"), {"B 0 Hit", "C 0 Hit", "A 0 Kill"});
  EXPECT_EQ(said(ships_left(field)), "Ships left: 5 4 3 3 2. Sunk among them: 1");
}

TEST(FieldInDoubt, SaysHowGoodAnEstimateIs) {
  FieldState field{.heat = Heat::filled(0.2F)};
  EXPECT_EQ(said(field_note(field)), "");
  field.margin = 0.024F;
  EXPECT_EQ(said(field_note(field)), "These chances are estimates, within ±3%.");
}

Record kept_game(const RuleSet& rules) {
  const general::Fleet own = test::some_fleet(rules, 1);
  const general::Fleet other = test::some_fleet(rules, 2);
  const general::Game game = test::sample_game(own, other);
  return {.players = {"Ann", "easy"},
          .fleets = {own, other},
          .game = game,
          .winner = game.winner(),
          .keeper = Side(0)};
}

TEST(ReviewOfSalvos, JudgesEachByWhatWasKnownBeforeItAndRatesNoFleet) {
  SteppedEngine engine;
  const Record record = kept_game(rule_set("salvo,size=6x7,ships=4-3-3-2"));
  Review stepped(record, engine, [] {});
  engine.settle();
  const std::vector<general::ShotReview> expected = plain_review(record.game);
  ASSERT_EQ(stepped.shots().size(), expected.size());
  for (std::size_t i = 0; i < expected.size(); ++i) {
    EXPECT_EQ(stepped.shots()[i].chance, expected[i].chance);
  }
  EXPECT_EQ(stepped.game_at(stepped.steps()), record.game);
  EXPECT_EQ(appraisal(stepped, Side(0)).size(), 3U);

  const SkillTrend trend({&record, 1}, "", engine, [] {}, record.game.rules());
  engine.settle();
  EXPECT_NEAR(trend.points().at(0).skill.value(),
              performance(record.game, expected, Side(0)).accuracy(), 1e-6);
}

TEST(HistoryOfSeveralRules, KeepsThemApartAndKeepsEachInTheCache) {
  const RuleSet small = rule_set("size=6x6,ships=3-2-2");
  const std::vector<Record> games{won_with_misses(0), kept_game(small), kept_game(small)};
  EXPECT_THAT(rule_sets_played(games), ::testing::ElementsAre(small, RuleSet()));
  EXPECT_EQ(opponent_stats(games).at(0).games, 1);
  EXPECT_EQ(opponent_stats(games, small).at(0).games, 2);
  EXPECT_EQ(said(game_row(games[1], has_other_rules(games)).back()), "Custom, 6×6");

  SteppedEngine engine;
  const SkillTrend of_small(games, "", engine, [] {}, small);
  engine.settle();
  EXPECT_EQ(of_small.points().size(), 2U);
  const SkillTrend of_classic(games, of_small.cache(), engine, [] {});
  EXPECT_EQ(of_classic.points().size(), 1U);
  const SkillTrend again(games, of_classic.cache(), engine, [] {}, small);
  EXPECT_TRUE(again.points().at(0).skill);
}

}  // namespace
}  // namespace seabattle::play
