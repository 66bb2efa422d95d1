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

PerShip<float> late_log_weights(const PlacerTuning& tuning, const PerCell<float>& lateness) {
  PerShip<float> log_weights;
  for (const Ship ship : Ship::all()) {
    for (const Cell cell : ship.cells()) {
      log_weights[ship] +=
          lateness[cell] * (ship.length() == 1 ? tuning.late_single : tuning.late_long);
    }
  }
  return log_weights;
}

FleetWalk tightest_start(const PerShip<float>& log_weights, float cost_weight, Random& random) {
  std::vector<double> weights;
  for (const Layout& layout : tightest_layouts()) {
    double sum = cost_weight * layout.cost;
    for (const Ship ship : layout.ships) sum += log_weights[ship];
    weights.push_back(std::exp(sum));
  }
  return {random, tightest_layouts()[random.weighted(weights)].ships};
}

// Packing is turned up slowly, or the ships would jam in the first corners that they reach.
FleetWalk packed_start(const PerShip<float>& log_weights, const PlacerTuning& tuning,
                       Random& random) {
  FleetWalk walk(random);
  for (int round = 1; round <= kLongRounds; ++round) {
    const float strength = static_cast<float>(round) / kLongRounds;
    walk.move_long_ships([&](Ship ship, CellSet taken) {
      return strength * (log_weights[ship] + (tuning.place_cost_weight * kPlaceCosts[ship]) -
                         (tuning.packing * count(ship.zone() - taken)));
    });
  }
  return walk;
}

}  // namespace

Fleet hidden_fleet(Random& random, const PlacerTuning& tuning, const PerCell<float>& lateness) {
  const PerShip<float> log_weights = late_log_weights(tuning, lateness);
  const bool tightest = random.unit() * (1 + std::exp(-tuning.tightest)) < 1;
  FleetWalk walk = tightest ? tightest_start(log_weights, tuning.cost_weight, random)
                            : packed_start(log_weights, tuning, random);
  for (int round = 0; round < kSingleRounds; ++round) {
    walk.move_singles([&](Ship ship, CellSet /*taken*/) { return log_weights[ship]; });
  }
  const std::optional<Fleet> fleet = walk.fleet();
  return fleet ? *fleet : uniform_fleet(random);
}

}  // namespace seabattle::expert
