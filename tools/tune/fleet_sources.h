#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/expert/tuning.h"
#include "tune/trial.h"

namespace seabattle::tuning {

/// A way to place fleets, and its share of the games that tune the shooter.
struct FleetSource {
  std::string name;
  double share;
  std::function<Target(Random&)> draw;
};

Target expert_target(const expert::PlacerTuning& placer, Random& random);

/// The habits, and the expert's own placer; or the one called `only`, unless that is empty.
std::vector<FleetSource> fleet_sources(const expert::PlacerTuning& placer, const std::string& only);

}  // namespace seabattle::tuning
