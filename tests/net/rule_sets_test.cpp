// Whole games, salvos and lies under rules other than the classic.

#include "base/random.h"
#include "net/simulated_server.h"

namespace seabattle::net {
namespace {

constexpr std::string_view kLargest = "size=16x16,ships=8-8-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1-1";

/// On a small board that is not square.
std::vector<RuleSet> every_combination() {
  std::vector<RuleSet> all;
  for (const std::string_view touch : kTouchNames.spellings) {
    for (const std::string_view turn : kTurnNames.spellings) {
      for (const std::string_view tell : kTellNames.spellings) {
        all.push_back(test::rule_set("size=6x5,ships=3-2-2-1,touch=" + std::string(touch) +
                                     ",turn=" + std::string(turn) + ",tell=" + std::string(tell)));
      }
    }
  }
  return all;
}

std::vector<general::Cell> random_shots(const general::Game& game, Random& random) {
  general::CellSet unfired = game.view(game.turn()).unfired();
  std::vector<general::Cell> shots;
  while (std::ssize(shots) < game.shots_due()) {
    shots.push_back(random.pick(unfired));
    unfired.erase(shots.back());
  }
  return shots;
}

std::vector<general::Cell> cells_named(std::initializer_list<std::string_view> names) {
  std::vector<general::Cell> cells;
  for (const std::string_view name : names) cells.push_back(general::parse_cell(name).value());
  return cells;
}

/// A duel in which each player has committed to the true fleet, and may still answer anything.
class Table {
 public:
  Duel duel;

  explicit Table(const PerSide<general::Fleet>& fleets)
      : duel(Start{.first = kHost, .rules = fleets[kHost].rules()}), fleets_(fleets) {
    for (const Side side : kSides) play(side, Commit{commitment(secret_, fleets[side].marks())});
  }

  void play(Side by, const Move& move) { ASSERT_TRUE(duel.apply(by, move)); }

  Replies truth() const {
    const Side shooter = duel.game().turn();
    general::CellSet earlier = duel.game().view(shooter).fired();
    Replies replies;
    for (const general::Cell cell : duel.shots_in_flight()) {
      replies.responses.push_back(fleets_[shooter.other()].answer(cell, earlier));
      earlier.insert(cell);
    }
    return replies;
  }

  const Record& reveal(const std::string& guests_marks) {
    play(kHost, Reveal{secret_, fleets_[kHost].marks()});
    play(kGuest, Reveal{secret_, guests_marks});
    const Result<Record> stored = parse_record(to_json(duel.record()));
    EXPECT_TRUE(stored && *stored == duel.record()) << to_json(duel.record());
    return duel.record();
  }

 private:
  PerSide<general::Fleet> fleets_;
  std::string secret_ = std::string(64, '0');
};

/// Another response that the rules' `tell` allows.
general::Response lie_about(const general::Response& truth, const RuleSet& rules, Random& random) {
  while (true) {
    const int number = random.below(rules.ship_count());
    const std::uint8_t length = rules.ships()[number];
    const std::array<general::Told, 4> details{{{},
                                                {.length = length},
                                                {.wreck = random.pick(rules.places(length))},
                                                {.ship = static_cast<std::uint8_t>(number)}}};
    const general::Response lie(static_cast<Answer>(random.below(3)), random.pick(details));
    if (lie != truth && !misfit(lie, rules)) return lie;
  }
}

TEST(RuleSets, EveryPresetAndCombinationIsPlayedToOneRecord) {
  std::vector<RuleSet> all = every_combination();
  for (const Preset& preset : kPresets) all.push_back(test::rule_set(preset.name));
  for (const RuleSet& rules : all) {
    SimulatedServer simulation;
    const auto pair = simulation.meet({}, rules);
    ASSERT_TRUE(simulation.finishes(pair)) << rules;
    EXPECT_EQ(simulation.games, pair.host.games);
    EXPECT_EQ(simulation.games.at(0).game,
              test::sample_game(fleet_of(kHost, rules), fleet_of(kGuest, rules)));
  }
}

TEST(RuleSets, AnyLieLosesAndNoHonestPlayerDoes) {
  Random random(1);
  for (const RuleSet& rules : every_combination()) {
    // In one lie of so many answers; the first is for a game without any.
    for (const int rarity : {0, 0, 1, 2, 5, 10, 20, 20, 40, 40}) {
      const general::Fleet guests = test::some_fleet(rules, random.next());
      Table table({test::some_fleet(rules, random.next()), guests});
      while (table.duel.phase() == Duel::Phase::battle) {
        const Side shooter = table.duel.game().turn();
        ASSERT_FALSE(table.duel.game().view(shooter).unfired().empty()) << rules;
        table.play(shooter, Salvo{random_shots(table.duel.game(), random)});
        Replies replies = table.truth();
        for (general::Response& response : replies.responses) {
          const bool lies = shooter == kHost && rarity > 0 && random.below(rarity) == 0;
          if (lies) response = lie_about(response, rules, random);
        }
        table.play(shooter.other(), replies);
      }
      const Record& record = table.reveal(guests.marks());
      if (find_lie(record.game, kGuest, guests)) {
        ASSERT_THAT(record, ends(kHost, Reason::cheated));
      } else {
        ASSERT_THAT(record, ends(record.game.winner(), Reason::sunk));
      }
    }
  }
}

TEST(RuleSets, TheCommitmentSaysWhichCellsAreOneShip) {
  const RuleSet rules = test::rule_set("size=5x4,ships=3-2,touch=any");
  const std::string water(15, '0');
  const general::Fleet fleet = *general::Fleet::from_marks(rules, "aaabb" + water);
  for (const std::string row : {"aaabb", "bbaaa", "11111"}) {
    Table table({fleet, fleet});
    table.play(kHost, Forfeit{Reason::resigned});
    if (row == "aaabb") {
      EXPECT_THAT(table.reveal(row + water), ends(kGuest, Reason::resigned));
    } else {
      EXPECT_THAT(table.reveal(row + water), ends(kHost, Reason::cheated));
    }
  }
}

TEST(RuleSets, ABotThatRepeatsAShotInItsFirstSalvoCanForfeit) {
  const general::Fleet fleet = test::some_fleet(test::rule_set("salvo"));
  Table table({fleet, fleet});
  table.play(kHost, Forfeit{Reason::repeated_shot});
  EXPECT_THAT(table.reveal(fleet.marks()), ends(kGuest, Reason::repeated_shot));
}

TEST(RuleSets, TheLongestGamesKeepWithinTheServersLimits) {
  for (const char* rest : {",turn=one-shot", ",turn=salvo,touch=any,tell=cells"}) {
    SimulatedServer simulation;
    const auto pair = simulation.meet(5s, test::rule_set(std::string(kLargest) + rest));
    pair.host.place();
    pair.guest.place();
    // Each leaves the other's last ship for its last shot, and no time passes.
    const auto fire_slowly = [](Player& player) {
      if (player.stage() != Stage::my_turn) return false;
      const general::Game& game = player.duel()->game();
      const general::CellSet ships = fleet_of(player.seat().other(), game.rules()).cells();
      const general::CellSet unfired = game.view(player.seat()).unfired();
      std::vector<general::Cell> order;
      for (const general::Cell cell : unfired - ships) order.push_back(cell);
      for (const general::Cell cell : unfired& ships) order.push_back(cell);
      return player.fire(std::span(order).first(game.shots_due()));
    };
    simulation.settle();
    while (fire_slowly(pair.host.player) || fire_slowly(pair.guest.player)) simulation.settle();
    EXPECT_THAT(simulation.games.at(0), ends(kHost, Reason::sunk));
    EXPECT_GE(simulation.games[0].game.shots().size(), 480);
    EXPECT_EQ(pair.guest.games, simulation.games);
  }
}

TEST(RuleSets, TheServersComputerPlaysThem) {
  SimulatedServer simulation({.computers = {{"medium", engine_strategies(Level::medium)}}});
  std::vector<SimulatedClient*> hosts;
  // At once, since they share an engine.
  for (const char* rules : {"salvo", "8x8", "size=5x4,ships=2-2,touch=any,tell=ship"}) {
    hosts.push_back(
        &simulation.greet({.open = RoomWish{"medium"}, .rules = test::rule_set(rules)}));
    hosts.back()->place();
  }
  simulation.settle();
  while (std::ranges::count_if(hosts, &SimulatedClient::fire) > 0 || simulation.think()) {
    simulation.settle();
  }
  for (const SimulatedClient* host : hosts) {
    const Record& game = host->games.at(0);
    EXPECT_THAT(game, ends(game.game.winner(), Reason::sunk));
  }
}

class Salvos : public ::testing::Test {
 protected:
  std::string refusal_of(SimulatedClient& client, const Move& move) {
    const std::size_t news = client.all<News>().size();
    simulation.act(client, move);
    return client.all<News>().size() == news ? client.last<Refusal>().text : "";
  }

  SimulatedServer simulation;
  SimulatedServer::Pair pair = simulation.battle(30s, test::rule_set("salvo,ships=3-2-2"));
};

TEST_F(Salvos, AreTakenOnlyWholeAndAtNewCells) {
  EXPECT_EQ(refusal_of(pair.host, Fire{}), "this turn takes 3 shots at once");
  EXPECT_THAT(refusal_of(pair.host, Salvo{}), HasSubstr("3 shots"));
  EXPECT_THAT(refusal_of(pair.host, Salvo{cells_named({"A 0", "B 0", "C 0", "D 0"})}),
              HasSubstr("3 shots"));
  EXPECT_THAT(refusal_of(pair.host, Salvo{cells_named({"A 0", "B 0", "A 0"})}), HasSubstr("A 0"));
  EXPECT_FALSE(pair.host.player.fire(cells_named({"A 0", "B 0", "K 0"})));
  EXPECT_TRUE(simulation.finishes(pair));
}

TEST_F(Salvos, AreAnsweredOnlyWholeAndAsTheRulesTellOrElseLoseOnTime) {
  pair.guest.idle = true;
  pair.host.fire();
  simulation.settle();
  const general::Response miss;
  for (const auto& [move, why] : std::vector<std::pair<Move, std::string>>{
           {Reply{}, "3 answers"},
           {Replies{{miss, miss, Answer::kill}}, "tell=length"},
           {Replies{{miss, miss, {Answer::hit, {.ship = 1}}}}, "tell=length"},
           {Replies{{miss, miss, {Answer::kill, {.length = 7}}}}, "do not have"}}) {
    simulation.wait(4s);
    simulation.say(pair.guest, encode(ClientMessage(Act(move))));
    EXPECT_THAT(pair.guest.last<Refusal>().text, HasSubstr(why));
    EXPECT_EQ(pair.host.player.shots_in_flight().size(), 3);
  }
  simulation.wait(4s + Room::kPatience);
  EXPECT_THAT(simulation.games.at(0), ends(kHost, Reason::timeout));
}

TEST_F(Salvos, HaveTheClockOfOneShot) {
  simulation.wait(29s);
  pair.host.fire();
  simulation.wait(29s);
  EXPECT_EQ(pair.guest.stage(), Stage::my_turn);
  simulation.wait(2s);
  EXPECT_THAT(simulation.games.at(0), ends(kHost, Reason::timeout));
}

TEST_F(Salvos, AreNeitherLostNorDoubledByACut) {
  for (int turn = 0; pair.host.fire() || pair.guest.fire(); ++turn) {
    SimulatedClient& unlucky = turn % 3 == 0 ? pair.host : pair.guest;
    (turn % 5 < 2 ? unlucky.deaf : unlucky.mute) = true;
    simulation.wait(1s);
    simulation.reconnect(unlucky);
  }
  const RuleSet rules = pair.host.player.rules();
  EXPECT_EQ(simulation.games.at(0).game,
            test::sample_game(fleet_of(kHost, rules), fleet_of(kGuest, rules)));
  EXPECT_EQ(pair.host.games, pair.guest.games);
}

// A released client decides by itself that a battle has ended, and we must decide alike.
TEST(RuleSets, AClassicLieShowsAtTheSameAnswerAsInTheRelease) {
  Random random(2);
  for (int game = 0; game < (kSanitized ? 100 : 1000); ++game) {
    const Fleet fleet = random.below(2) == 0 ? test::sample_fleet() : test::other_fleet();
    const int rarity = 1 + random.below(40);
    Position released;
    general::Position todays;
    while (!released.contradiction() && !todays.all_sunk()) {
      const Cell cell = random.pick(~released.fired());
      Answer answer = fleet.answer(cell, released.fired());
      if (random.below(rarity) == 0) answer = static_cast<Answer>(random.below(3));
      released.record(cell, answer);
      todays.record(cell, answer);
      ASSERT_EQ(todays.contradiction().value_or(Problem{}).text,
                released.contradiction().value_or(Problem{}).text)
          << todays.marks();
      ASSERT_EQ(todays.ships_afloat(), released.afloat().total()) << todays.marks();
    }
  }
}

}  // namespace
}  // namespace seabattle::net
