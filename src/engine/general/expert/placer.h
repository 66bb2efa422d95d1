#pragma once

#include "base/random.h"
#include "engine/general/counting/counter.h"
#include "rules/general/fleet.h"

namespace seabattle::general {

/// A fleet that is hard to find, for those who fire at the middle first and for those who do not.
Fleet hidden_fleet(const RuleSet& rules, Counter& counter, Random& random);

}  // namespace seabattle::general
