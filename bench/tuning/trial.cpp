#include "tuning/trial.h"

#include "engine/hunt_cost.h"

namespace seabattle::tuning {
namespace {

constexpr int kSingles = ShipCounts::full_fleet()[1];

CellSet zone_of(Cell cell) { return Ship::from_index(cell.index()).zone(); }

/// The ways to put singles in `cells` without two touching.
double arrangements(CellSet cells, int singles) {
  if (singles <= 1) return singles == 1 ? cells.size() : 1;
  double ways = 0;
  while (!cells.empty()) {
    const Cell cell = cells.first();
    cells.erase(cell);
    ways += arrangements(cells - zone_of(cell), singles - 1);
  }
  return ways;
}

}  // namespace

std::optional<Target> with_fresh_singles(CellSet long_ships, CellSet allowed, Random& random) {
  const CellSet hideouts = allowed - long_ships.with_border();
  if (arrangements(hideouts, kSingles) == 0) return std::nullopt;
  while (true) {
    CellSet singles;
    for (int i = 0; i < kSingles; ++i) {
      const Cell cell = random.pick(hideouts);
      if (!zone_of(cell).meets(singles)) singles.insert(cell);
    }
    if (singles.size() == kSingles)
      return Target{*Fleet::from_cells(long_ships | singles), hideouts};
  }
}

double luckless_misses(const Target& target, const Shoot& shoot) {
  Position position;
  CellSet hideouts = target.hideouts;
  double ways = arrangements(hideouts, kSingles);
  double luck = 0;
  while (position.afloat().total() > 0) {
    const Cell shot = shoot(position);
    const Answer answer = target.fleet.answer(shot, position.fired());
    const int singles = position.afloat()[1];
    position.record(shot, answer);
    if (singles == 0 || !hideouts.contains(shot)) continue;

    const CellSet if_found = hideouts - zone_of(shot);
    hideouts.erase(shot);
    const double ways_if_found = arrangements(if_found, singles - 1);
    // An error in this estimate adds noise, but no bias.
    const double saving = 1 + hunt_cost(hideouts, singles) - hunt_cost(if_found, singles - 1);
    const bool found = answer == Answer::kill;
    luck += saving * ((found ? 1 : 0) - (ways_if_found / ways));
    ways = found ? ways_if_found : ways - ways_if_found;
    if (found) hideouts = if_found;
  }
  return position.misses().size() + luck;
}

}  // namespace seabattle::tuning
