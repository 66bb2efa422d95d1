#pragma once

#include "engine/expert/tuning.h"

namespace seabattle::expert {

inline constexpr PlacerTuning kTunedPlacer{
    .packing = 6.0F,
};

}  // namespace seabattle::expert
