#include "engine/memory/enemy_firing.h"

#include <cmath>

namespace seabattle::expert {
namespace {

constexpr float kFiringDecay = 0.97F;  // What is left of a game's weight after each later one,
constexpr float kDecayIfContradicted = 0.3F;  // and after one that it predicted worse than chance.
constexpr float kBadLuck = 4;     // How much worse, in log likelihood, an unchanged enemy may look.
constexpr float kPriorShots = 2;  // Shots that a cell needs before it is half believed.

/// The shots that were free choices, not ones that finished a wounded ship.
struct Hunting {
  PerCell<float> shots;
  PerCell<float> by_chance;  ///< As many as a random shooter would have fired there.

  float rate(Cell cell) const {
    return (shots[cell] + kPriorShots) / (by_chance[cell] + kPriorShots);
  }
};

Hunting hunting_in(const PastGame& game) {
  Hunting hunting;
  Position known;
  for (const Cell shot : game.enemy_shots) {
    const CellSet open = known.open();
    if (known.hits().empty() && open.contains(shot)) {
      ++hunting.shots[shot];
      const float share = 1 / static_cast<float>(open.size());
      for (const Cell cell : open) hunting.by_chance[cell] += share;
    }
    known.record(shot, game.own_fleet->answer(shot, known.fired()));
  }
  return hunting;
}

/// Compares the Poisson likelihood of a game's shots at the earlier rates with that at a rate of 1.
bool contradicts(const Hunting& game, const Hunting& earlier) {
  float gain = 0;
  for (const Cell cell : CellSet::all()) {
    const float rate = earlier.rate(cell);
    gain += (game.shots[cell] * std::log(rate)) - (game.by_chance[cell] * (rate - 1));
  }
  return gain < -kBadLuck;
}

}  // namespace

PerCell<float> enemy_lateness(std::span<const PastGame> games) {
  Hunting all;
  bool contradicted = false;
  for (const PastGame& game : games) {
    if (!game.own_fleet || game.enemy_shots.empty()) continue;
    const Hunting latest = hunting_in(game);
    contradicted = contradicts(latest, all);
    const float decay = contradicted ? kDecayIfContradicted : kFiringDecay;
    for (const Cell cell : CellSet::all()) {
      all.shots[cell] = (all.shots[cell] * decay) + latest.shots[cell];
      all.by_chance[cell] = (all.by_chance[cell] * decay) + latest.by_chance[cell];
    }
  }
  PerCell<float> lateness;
  if (contradicted) return lateness;
  for (const Cell cell : CellSet::all()) lateness[cell] = -std::log(all.rate(cell));
  return lateness;
}

}  // namespace seabattle::expert
