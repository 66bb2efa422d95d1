#pragma once

#include <vector>

#include "base/random.h"
#include "rules/general/fleet.h"

namespace seabattle::general {

/// Every legal fleet is equally likely. For a fleet so tight that chance never finds a way to fit
/// it, that is only roughly so. The rules must be playable.
Fleet uniform_fleet(const RuleSet& rules, Random& random);

/// Several, in no more time than one may take.
std::vector<Fleet> uniform_fleets(const RuleSet& rules, int count, Random& random);

}  // namespace seabattle::general
