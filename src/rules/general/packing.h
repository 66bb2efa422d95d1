#pragma once

// Whether a fleet fits its board at all.

#include <cstdint>
#include <string_view>

#include "rules/general/fleet.h"

namespace seabattle::general {

/// How long `pack` may search, in steps. The usual effort ends well within a second.
inline constexpr int kUsualPackingEffort = 2'000'000;

/// Some legal fleet, always the same for one seed. A problem names the key `ships`, and says
/// whether the fleet cannot fit, or is so tight that the search gave up.
Result<Fleet> pack(const RuleSet& rules, std::uint64_t seed = 0, int effort = kUsualPackingEffort);

}  // namespace seabattle::general

namespace seabattle {

/// `RuleSet::parse`, for rules that a game is to start with: their fleet must also fit.
Result<RuleSet> playable_rules(std::string_view text, int effort = general::kUsualPackingEffort);

}  // namespace seabattle
