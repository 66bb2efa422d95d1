#include <fmt/format.h>

#include <algorithm>
#include <ctime>

#include "base/mean.h"
#include "commands.h"
#include "critic.h"
#include "engine/general/engine.h"
#include "engine/general/expert/people.h"
#include "engine/general/expert/placer.h"
#include "rules/general/game.h"

namespace seabattle::general::tuning {
namespace {

/// Each fleet comes in proportion to the product of people's likings.
Fleet peoples_fleet(const RuleSet& rules, Random& random) {
  const Ship cornered({}, 2, Direction::across);
  while (true) {
    const Fleet fleet = uniform_fleet(rules, random);
    double chance = 1;
    for (const Ship ship : fleet.ships())
      chance *= peoples_liking(ship, rules) / peoples_liking(cornered, rules);
    if (random.unit() < chance) return fleet;
  }
}

Fleet fleet_for(const Setup& setup, Counter& counter, Random& random) {
  if (setup.placer == Placer::people) return peoples_fleet(setup.rules, random);
  return setup.placer == Placer::expert ? hidden_fleet(setup.rules, counter, random)
                                        : uniform_fleet(setup.rules, random);
}

}  // namespace

void measure(const Setup& setup) {
  // Luck can be priced only by true chances, and a shot at a time.
  const bool prices_luck = setup.placer == Placer::uniform && setup.rules.turn() != Turn::salvo;
  const RuleSet& rules = setup.rules;
  Random fleets(setup.seed);
  Random random(derived_seed(setup.seed, 1));
  Counter counter;
  Engine engine({.level = setup.level, .seed = random.next()});
  Mean shots;
  Mean turns;
  Mean on_rim;
  std::vector<Moment> openings;
  for (int game = 0; game < setup.games; ++game) {
    const Fleet fleet = fleet_for(setup, counter, fleets);
    std::vector<Moment> moments;
    Position known(rules);
    int turn = 0;
    for (; !known.all_sunk(); ++turn) {
      const int count = salvo_size(known, rules.ship_count());
      const std::vector<Cell> salvo =
          setup.level == Level::expert ? expert_shots(known, count, setup.shooter, counter, random)
                                       : engine.choose_shots(known, count);
      if (prices_luck)
        moments.emplace_back(known, quick_belief(known, counter).value(), fleet, salvo.front());
      for (const Cell shot : salvo) {
        if (!known.all_sunk()) known.record(shot, fleet.answer(shot, known.fired()));
      }
    }
    shots.add(known.fired().size());
    turns.add(turn);
    on_rim.add(100.0 * (fleet.cells() & rules.rim()).size() / rules.ship_cells());
    if (!prices_luck) continue;
    sum_up(moments);
    openings.push_back(moments.front());
  }

  fmt::print("{}: {:.3f} ± {:.3f} shots", rules.name(), shots.value(), shots.margin());
  if (rules.turn() == Turn::salvo)
    fmt::print(" in {:.3f} ± {:.3f} salvos", turns.value(), turns.margin());
  if (prices_luck) {
    const Critic critic(openings);
    Mean steady;
    for (const Moment& opening : openings)
      steady.add(rules.ship_cells() + critic.misses_but_for_luck(opening));
    fmt::print(", {:.3f} ± {:.3f} with the luck taken out", steady.value(), steady.margin());
  }
  fmt::print(". {:.1f}% of the ships' cells were on the rim.\n", on_rim.value());
}

void duel(const Setup& setup) {
  Mean wins;
  std::clock_t slowest = 0;
  const auto timed = [&slowest](const auto& move) {
    const std::clock_t start = std::clock();
    auto result = move();
    slowest = std::max(slowest, std::clock() - start);
    return result;
  };
  const Side expert(0);
  PerSide<Engine> engines{
      {Engine({.seed = setup.seed}), Engine({.level = setup.level, .seed = ~setup.seed})}};
  for (int number = 0; number < setup.games; ++number) {
    std::vector<Fleet> fleets;
    for (Engine& engine : engines)
      fleets.push_back(timed([&] { return engine.place_fleet(setup.rules); }));
    Game game(Side(number % 2), setup.rules);
    while (!game.winner()) {
      const Side side = game.turn();
      for (const Cell shot :
           timed([&] { return engines[side].choose_shots(game.view(side), game.shots_due()); })) {
        if (!game.winner()) game.fire(shot, fleets[side.other().index()]);
      }
    }
    wins.add(game.winner() == expert ? 100 : 0);
  }
  fmt::print("{}: expert wins {:.1f} ± {:.1f}% against {}. The slowest move took {} ms.\n",
             setup.rules.name(), wins.value(), wins.margin(), kLevelNames[setup.level],
             slowest * 1000 / CLOCKS_PER_SEC);
}

}  // namespace seabattle::general::tuning
