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

/// What a place is worth by itself, whatever the other ships do.
float liking(Ship ship, const PlacerTuning& tuning) {
  const CellSet cells = ship.cells();
  if (ship.length() == 1) {
    return (tuning.single_on_rim * count(cells & kRim)) +
           (tuning.single_in_corner * count(cells & kCorners)) +
           (tuning.single_near_rim * count(cells & kNearRim));
  }
  if (!cells.meets(kRim)) return tuning.long_inland;
  if (!kRim.contains(cells)) return 0;
  const std::array along_rim{tuning.two_along_rim, tuning.three_along_rim, tuning.four_along_rim};
  const std::array in_corner{tuning.two_in_corner, tuning.three_in_corner, tuning.four_in_corner};
  return along_rim[ship.length() - 2] + (in_corner[ship.length() - 2] * count(cells & kCorners));
}

float shelter(Ship ship, const PlacerTuning& tuning, const PerCell<float>& lateness) {
  float sum = 0;
  for (const Cell cell : ship.cells()) sum += lateness[cell];
  return sum * (ship.length() == 1 ? tuning.late_single : tuning.late_long);
}

FleetWalk tightest_start(const PerShip<float>& likings, Random& random) {
  std::vector<double> weights;
  for (const Layout& layout : tightest_layouts()) {
    double sum = 0;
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

PerShip<float> place_likings(const PlacerTuning& tuning, const PerCell<float>& lateness) {
  PerShip<float> likings;
  for (const Ship ship : Ship::all()) {
    likings[ship] = liking(ship, tuning) + shelter(ship, tuning, lateness);
  }
  return likings;
}

Fleet hidden_fleet(Random& random, const PlacerTuning& tuning, const PerCell<float>& lateness) {
  const PerShip<float> likings = place_likings(tuning, lateness);
  const bool tightest = random.unit() * (1 + std::exp(-tuning.tightest)) < 1;
  FleetWalk walk =
      tightest ? tightest_start(likings, random) : packed_start(likings, tuning.packing, random);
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
