#pragma once

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .tightest = 2.0F,
    .packing = 2.5F,
};

}  // namespace seabattle::expert
