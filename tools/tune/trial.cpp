#include "tune/trial.h"

#include "engine/hunt_cost.h"

namespace seabattle::tuning {
namespace {

constexpr int kSingles = ShipCounts::full_fleet()[1];

CellSet zone_of(Cell cell) { return Ship::from_index(cell.index()).zone(); }

double weight_of(CellSet cells, const PerCell<float>& weights) {
  double sum = 0;
  for (const Cell cell : cells) sum += weights[cell];
  return sum;
}

/// The weight of all the ways to put singles in `cells` without two touching.
double arrangements(CellSet cells, int singles, const PerCell<float>& weights) {
  if (singles == 0) return 1;
  double later = weight_of(cells, weights);
  if (singles == 1) return later;
  double ways = 0;
  while (!cells.empty()) {
    const Cell cell = cells.first();
    later -= weights[cell];
    cells.erase(cell);
    // The last single is counted by what it may not have, which is quicker.
    ways +=
        weights[cell] * (singles == 2 ? later - weight_of(cells & zone_of(cell), weights)
                                      : arrangements(cells - zone_of(cell), singles - 1, weights));
  }
  return ways;
}

}  // namespace

std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random) {
  const CellSet single_cells = allowed - long_ships.with_border();
  if (arrangements(single_cells, kSingles, PerCell<float>::filled(1)) == 0) return std::nullopt;
  while (true) {
    CellSet singles;
    for (int i = 0; i < kSingles; ++i) {
      const Cell cell = random.pick(single_cells);
      if (!zone_of(cell).meets(singles)) singles.insert(cell);
    }
    if (singles.size() == kSingles)
      return Target{*Fleet::from_cells(long_ships | singles), single_cells};
  }
}

Luck::Luck(const Target& target)
    : weights_(target.weights),
      single_cells_(target.single_cells),
      ways_(arrangements(single_cells_, kSingles, weights_)) {}

double Luck::of(Cell shot, Answer answer) {
  if (singles_ == 0 || !single_cells_.contains(shot)) return 0;
  const CellSet if_found = single_cells_ - zone_of(shot);
  single_cells_.erase(shot);
  const double ways_if_found = weights_[shot] * arrangements(if_found, singles_ - 1, weights_);
  // An error in this estimate adds noise, but no bias.
  const double saving = 1 + hunt_cost(single_cells_, singles_) - hunt_cost(if_found, singles_ - 1);
  const double chance = ways_if_found / ways_;
  if (answer != Answer::kill) {
    ways_ -= ways_if_found;
    return -saving * chance;
  }
  ways_ = ways_if_found / weights_[shot];
  single_cells_ = if_found;
  --singles_;
  return saving * (1 - chance);
}

double luckless_misses(const Target& target, const Shoot& shoot) {
  Position position;
  Luck luck(target);
  double saved = 0;
  while (position.afloat().total() > 0) {
    const Cell shot = shoot(position);
    const Answer answer = target.fleet.answer(shot, position.fired());
    position.record(shot, answer);
    saved += luck.of(shot, answer);
  }
  return position.misses().size() + saved;
}

}  // namespace seabattle::tuning
