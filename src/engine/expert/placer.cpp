#include "engine/expert/placer.h"

#include <cmath>
#include <vector>

#include "engine/expert/tightest_layouts.h"
#include "engine/fleet_walk.h"
#include "engine/placement.h"
#include "engine/regions.h"

namespace seabattle::expert {
namespace {

constexpr int kLongRounds = 60;
constexpr int kSingleRounds = 4;

/// What each place is worth by itself, whatever the other ships do.
PerShip<float> place_likings(const PlacerTuning& tuning, const PerCell<float>& lateness) {
  PerShip<float> likings;
  for (const Ship ship : Ship::all()) {
    const bool single = ship.length() == 1;
    const CellSet cells = ship.cells();
    for (const Cell cell : cells) {
      likings[ship] += lateness[cell] * (single ? tuning.late_single : tuning.late_long);
    }
    if (!single) continue;
    likings[ship] += (tuning.single_on_rim * count(cells & kRim)) +
                     (tuning.single_in_corner * count(cells & kCorners)) +
                     (tuning.single_near_rim * count(cells & kNearRim));
  }
  return likings;
}

FleetWalk tightest_start(const PerShip<float>& likings, float lure, Random& random) {
  std::vector<double> weights;
  for (const Layout& layout : tightest_layouts()) {
    double sum = lure * layout.cost;
    for (const Ship ship : layout.ships) sum += likings[ship];
    weights.push_back(std::exp(sum));
  }
  return {random, tightest_layouts()[random.weighted(weights)].ships};
}

// Packing is turned up slowly, or the ships would jam in the first corners that they reach.
FleetWalk packed_start(const PerShip<float>& likings, float packing, Random& random) {
  FleetWalk walk(random);
  for (int round = 1; round <= kLongRounds; ++round) {
    const float strength = static_cast<float>(round) / kLongRounds;
    walk.move_long_ships([&](Ship ship, CellSet taken) {
      return strength * (likings[ship] - (packing * count(ship.zone() - taken)));
    });
  }
  return walk;
}

}  // namespace

Fleet hidden_fleet(Random& random, const PlacerTuning& tuning, const PerCell<float>& lateness) {
  const PerShip<float> likings = place_likings(tuning, lateness);
  const bool tightest = random.unit() * (1 + std::exp(-tuning.tightest)) < 1;
  FleetWalk walk = tightest ? tightest_start(likings, tuning.lure, random)
                            : packed_start(likings, tuning.packing, random);
  const CellSet long_zones = walk.long_ships().with_border();
  for (int round = 0; round < kSingleRounds; ++round) {
    walk.move_singles([&](Ship ship, CellSet taken) {
      return likings[ship] + (tuning.single_by_zone * count(ship.zone() & long_zones)) +
             (tuning.single_by_single * count((ship.zone() & taken) - long_zones));
    });
  }
  const std::optional<Fleet> fleet = walk.fleet();
  return fleet ? *fleet : uniform_fleet(random);
}

}  // namespace seabattle::expert
