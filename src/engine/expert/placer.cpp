#include "engine/expert/placer.h"

#include <cmath>
#include <vector>

#include "engine/expert/place_costs.h"
#include "engine/expert/tightest_layouts.h"
#include "engine/fleet_walk.h"
#include "engine/placement.h"
#include "engine/regions.h"

namespace seabattle::expert {
namespace {

constexpr int kLongRounds = 60;
constexpr int kSingleRounds = 4;

PerShip<float> late_likings(const PlacerTuning& tuning, const PerCell<float>& lateness) {
  PerShip<float> likings;
  for (const Ship ship : Ship::all()) {
    for (const Cell cell : ship.cells()) {
      likings[ship] +=
          lateness[cell] * (ship.length() == 1 ? tuning.late_single : tuning.late_long);
    }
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
FleetWalk packed_start(const PerShip<float>& likings, const PlacerTuning& tuning, Random& random) {
  FleetWalk walk(random);
  for (int round = 1; round <= kLongRounds; ++round) {
    const float strength = static_cast<float>(round) / kLongRounds;
    walk.move_long_ships([&](Ship ship, CellSet taken) {
      return strength * (likings[ship] + (tuning.place_lure * kPlaceCosts[ship]) -
                         (tuning.packing * count(ship.zone() - taken)));
    });
  }
  return walk;
}

}  // namespace

PerCell<float> single_likings(CellSet long_ships, const PlacerTuning& tuning) {
  const CellSet long_zones = long_ships.with_border();
  PerCell<float> likings;
  for (const Cell cell : ~long_zones) {
    const CellSet single{cell};
    likings[cell] = (tuning.single_on_rim * count(single & kRim)) +
                    (tuning.single_in_corner * count(single & kCorners)) +
                    (tuning.single_near_rim * count(single & kNearRim)) +
                    (tuning.single_by_zone * count(single.with_border() & long_zones));
  }
  return likings;
}

Fleet hidden_fleet(Random& random, const PlacerTuning& tuning, const PerCell<float>& lateness) {
  const PerShip<float> likings = late_likings(tuning, lateness);
  const bool tightest = random.unit() * (1 + std::exp(-tuning.tightest)) < 1;
  FleetWalk walk = tightest ? tightest_start(likings, tuning.lure, random)
                            : packed_start(likings, tuning, random);
  const PerCell<float> cell_likings = single_likings(walk.long_ships(), tuning);
  for (int round = 0; round < kSingleRounds; ++round) {
    walk.move_singles(
        [&](Ship ship, CellSet /*taken*/) { return likings[ship] + cell_likings[ship.origin()]; });
  }
  const std::optional<Fleet> fleet = walk.fleet();
  return fleet ? *fleet : uniform_fleet(random);
}

}  // namespace seabattle::expert
