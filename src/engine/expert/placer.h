#pragma once

#include "base/random.h"
#include "engine/expert/tuned_placer.h"
#include "rules/fleet.h"

namespace seabattle::expert {

/// A fleet that is slow to sink. Most misses go on finding the singles, so it packs the long ships
/// to leave those the most room. `lateness` is as `enemy_lateness` gives it.
Fleet hidden_fleet(Random& random, const PlacerTuning& tuning = kTunedPlacer,
                   const PerCell<float>& lateness = {});

}  // namespace seabattle::expert
