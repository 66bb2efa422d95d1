#pragma once

#include <functional>
#include <string>
#include <vector>

#include "engine/expert/tuning.h"
#include "tuning/trial.h"

namespace seabattle::tuning {

/// A way to place fleets, and its share of the games that tune the shooter.
struct Rival {
  std::string name;
  double share;
  std::function<Target(Random&)> draw;
};

/// The habits, and the expert's own placer.
std::vector<Rival> usual_rivals(const expert::PlacerTuning& placer);

}  // namespace seabattle::tuning
