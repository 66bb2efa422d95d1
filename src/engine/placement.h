#pragma once

#include "base/random.h"
#include "rules/fleet.h"

namespace seabattle {

/// Every legal fleet is equally likely.
Fleet uniform_fleet(Random& random);

}  // namespace seabattle
