#include "tune/trial.h"

#include "engine/hunt_cost.h"
#include "engine/regions.h"

namespace seabattle::tuning {
namespace {

/// By inclusion and exclusion over the pairs that touch.
int arrangements_of_three(CellSet cells) {
  int touching_pairs = 0;
  int chains = 0;
  int triangles = 0;
  CellSet later = cells;
  for (const Cell cell : cells) {
    later.erase(cell);
    const int neighbours = (zone_of(cell) & cells).size() - 1;
    chains += neighbours * (neighbours - 1) / 2;
    for (CellSet partners = zone_of(cell) & later; !partners.empty(); ++touching_pairs) {
      const Cell partner = partners.first();
      partners.erase(partner);
      triangles += (zone_of(partner) & partners).size();
    }
  }
  const int n = cells.size();
  return (n * (n - 1) * (n - 2) / 6) - (touching_pairs * (n - 2)) + chains - triangles;
}

/// The ways to put singles in `cells` without two touching.
int arrangements(CellSet cells, int singles) {
  if (singles == 0) return 1;
  if (singles == 1) return cells.size();
  if (singles == 3) return arrangements_of_three(cells);
  int ways = 0;
  while (!cells.empty()) {
    const Cell cell = cells.first();
    ways += arrangements(cells - zone_of(cell), singles - 1);
    cells.erase(cell);
  }
  return ways;
}

}  // namespace

std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random) {
  const CellSet single_cells = allowed - long_ships.with_border();
  if (arrangements(single_cells, kSingles) == 0) return std::nullopt;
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

Target with_fresh_singles(const Fleet& fleet, Random& random) {
  // The fleet's own singles show that fresh ones fit.
  return *with_fresh_singles(without_singles(fleet.cells()), CellSet::all(), random);
}

Luck::Luck(const Target& target)
    : single_cells_(target.single_cells), ways_(arrangements(single_cells_, kSingles)) {}

double Luck::chance_of_single(Cell cell) const {
  if (singles_ == 0 || !single_cells_.contains(cell)) return 0;
  return 1.0 * arrangements(single_cells_ - zone_of(cell), singles_ - 1) / ways_;
}

double Luck::of(Cell shot, Answer answer) {
  if (singles_ == 0 || !single_cells_.contains(shot)) return 0;
  const CellSet if_found = single_cells_ - zone_of(shot);
  single_cells_.erase(shot);
  const int ways_if_found = arrangements(if_found, singles_ - 1);
  // An error in this estimate adds noise, but no bias.
  const double saving = 1 + hunt_cost(single_cells_, singles_) - hunt_cost(if_found, singles_ - 1);
  const double chance = 1.0 * ways_if_found / ways_;
  if (answer != Answer::kill) {
    ways_ -= ways_if_found;
    return -saving * chance;
  }
  ways_ = ways_if_found;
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
