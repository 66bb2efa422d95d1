#include <gmock/gmock.h>

#include "play/computer_session.h"
#include "play/kept_games.h"
#include "play/past_games.h"
#include "play/session_log.h"
#include "play/stepped_engine.h"
#include "play/wording.h"
#include "record/record_json.h"

namespace seabattle::play {
namespace {

using ::testing::IsEmpty;
using ::testing::SizeIs;

constexpr const char* kMay = "2026-05-01T12:00:00Z";
constexpr const char* kJune = "2026-06-01T12:00:00Z";

std::string line_of(const Record& game) { return to_json(game) + '\n'; }

/// Ann misses at B 1, the computer hits at A 0 and misses at C 0, and she resigns.
Record short_game(const char* date = kMay) {
  Record game = resigned_after({"B 1", "A 0", "C 0"});
  game.date = date;
  return game;
}

std::string repeated(const Record& game, int times) {
  const std::string line = line_of(game);
  std::string text;
  for (int i = 0; i < times; ++i) text += line;
  return text;
}

TEST(PastGames, HoldTheShotsAndTheFleetThatTheAuditShowed) {
  const PastGame expected{.enemy_field = {test::cells({"C 0"}), {}, test::sample_fleet().cells()},
                          .own_fleet = test::other_fleet(),
                          .enemy_shots = {test::cell("B 1")}};
  EXPECT_EQ(past_games(line_of(short_game()), "Ann"), std::vector{expected});
}

TEST(PastGames, AreOnlyThisPlayersOwnAgainstTheComputer) {
  const auto after = [](const std::function<void(Record&)>& change) {
    Record game = short_game();
    change(game);
    return past_games(line_of(game), "Ann");
  };
  EXPECT_THAT(after([](Record& game) { game.players[Side(1)] = "hard"; }), SizeIs(1));
  EXPECT_THAT(after([](Record& game) { game.players[Side(0)] = "Bob"; }), IsEmpty());
  EXPECT_THAT(after([](Record& game) { game.players[Side(1)] = "Bob"; }), IsEmpty());
  EXPECT_THAT(after([](Record& game) { game.remote_opponent = true; }), IsEmpty());
  EXPECT_THAT(after([](Record& game) { game.keeper.reset(); }), IsEmpty());
  EXPECT_THAT(after([](Record& game) { game.fleets[Side(1)].reset(); }), IsEmpty());
}

TEST(PastGames, NeedTheClassicBoardAndFleetButNotTheClassicTurns) {
  const auto under = [](std::string_view name) {
    const RuleSet rules = test::rule_set(name);
    Record game = short_game();
    game.fleets = {test::some_fleet(rules, 1), test::some_fleet(rules, 2)};
    game.game = test::sample_game(*game.fleets[Side(0)], *game.fleets[Side(1)]);
    EXPECT_TRUE(parse_record(to_json(game))) << name;
    return past_games(line_of(game), "Ann");
  };
  EXPECT_THAT(under("turn=one-shot"), SizeIs(1));
  EXPECT_THAT(under("hasbro"), IsEmpty());
  EXPECT_THAT(under("touch=any"), IsEmpty());
  EXPECT_THAT(under("size=12x12"), IsEmpty());
}

TEST(PastGames, LeaveOutForgottenGamesAndDamagedLines) {
  const std::string history =
      line_of(short_game(kMay)).substr(90) + line_of(short_game(kMay)) + line_of(short_game(kJune));
  EXPECT_THAT(past_games(history, "Ann"), SizeIs(2));
  EXPECT_THAT(past_games(history, "Ann", kJune), SizeIs(1));
}

TEST(PastGames, AreTheLatestOfALongHistory) {
  const std::string history = repeated(short_game(), 5000) + line_of(resigned_after({"D 1"}));
  const std::vector<PastGame> games = past_games(history, "Ann");
  ASSERT_THAT(games, SizeIs(kRecentGames));
  EXPECT_EQ(games.back().enemy_shots, std::vector{test::cell("D 1")});
}

/// Ann always places the sample fleet. The games that she finishes go into the history.
class RegularOpponent : public ::testing::Test {
 protected:
  /// With no memory of that fleet, a hunt takes about 35 misses.
  static constexpr int kFewMisses = 8;

  void open(const saves::Learning& learning = {},
            const saves::SavedGame& game = {.level = Level::expert}) {
    Session::Listener listener = log.listener();
    listener.on_game = [this](const Record& ended) { engine.history += line_of(ended); };
    session.emplace(game, "Ann", kUsualPace, engine, listener);
    session->set_learning(learning);
    session->begin();
    engine.settle();
  }

  void begin_battle() {
    place(*session, test::sample_fleet());
    engine.settle();
  }

  /// Plays on until the computer has won, or has missed more than a few times.
  bool sinks_her_with_few_misses() {
    while (!session->player().over()) {
      if (session->record().game.misses(net::kGuest) > kFewMisses) return false;
      const general::Fleet enemy = saves::parse_saved_game(log.saved)->enemy_fleet.value();
      session->fire((session->known().open() - enemy.cells()).first());
      engine.settle();
    }
    return session->record().winner == net::kGuest;
  }

  std::string note() { return said(learning_note(*session)); }

  SteppedEngine engine;
  SessionLog log;
  std::optional<ComputerSession> session;
};

TEST_F(RegularOpponent, IsLearntFromRematchToRematch) {
  open();
  EXPECT_EQ(note(), "The expert learns from your games, starting with this one.");
  for (int game = 0; game < 8; ++game) {
    begin_battle();
    session->fire(test::cell("A 0"));
    session->resign();
    session->ask_rematch();
  }
  begin_battle();
  EXPECT_EQ(note(), "The expert remembers your ships from 8 games.");
  EXPECT_TRUE(sinks_her_with_few_misses());
}

TEST_F(RegularOpponent, IsKnownInAResumedGame) {
  open({.is_on = false});
  begin_battle();
  engine.history = repeated(short_game(), 8);
  open({}, *saves::parse_saved_game(log.saved));
  EXPECT_TRUE(sinks_her_with_few_misses());
}

TEST_F(RegularOpponent, IsAStrangerOnceLearningIsTurnedOff) {
  engine.history = repeated(short_game(), 8);
  open();
  begin_battle();
  session->set_learning({.is_on = false});
  EXPECT_FALSE(sinks_her_with_few_misses());
  EXPECT_EQ(note(), "");
}

TEST_F(RegularOpponent, IsAStrangerOnceForgotten) {
  engine.history = repeated(short_game(kMay), 8);
  open();
  EXPECT_EQ(session->games_studied(), 8);
  open({.since = kJune});
  begin_battle();
  EXPECT_EQ(session->games_studied(), 0);
  EXPECT_FALSE(sinks_her_with_few_misses());
}

TEST_F(RegularOpponent, IsNotStudiedByOtherLevelsOrForOtherFleets) {
  engine.history = repeated(short_game(), 8);
  open({}, {.level = Level::hard});
  EXPECT_EQ(note(), "");
  open({}, {.level = Level::expert, .rules = test::rule_set("size=5x5,ships=2-1")});
  EXPECT_EQ(note(), "");
}

}  // namespace
}  // namespace seabattle::play
