#pragma once

#include "base/random.h"
#include "engine/expert/tuned_placer.h"
#include "rules/fleet.h"

namespace seabattle::expert {

/// What each place by itself adds to the logarithm of a fleet's weight in `hidden_fleet`.
PerShip<float> place_likings(const PlacerTuning& tuning, const PerCell<float>& lateness = {});

/// A fleet that is slow to sink. Most misses go on finding the singles, so it packs the long ships
/// to leave those the most room. `lateness` is as `enemy_lateness` gives it.
Fleet hidden_fleet(Random& random, const PlacerTuning& tuning = kTunedPlacer,
                   const PerCell<float>& lateness = {});

}  // namespace seabattle::expert
