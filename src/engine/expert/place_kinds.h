#pragma once

#include <array>

#include "rules/ship.h"

namespace seabattle::expert {

inline constexpr int kPlaceKinds = 80;

/// A number for each kind of place.
using PerKind = std::array<float, kPlaceKinds>;

/// A number below `kPlaceKinds` that all the turns and mirrors of a place share.
int kind_of(Ship ship);

}  // namespace seabattle::expert
