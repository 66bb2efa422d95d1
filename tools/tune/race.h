#pragma once

#include <functional>
#include <vector>

#include "base/mean.h"
#include "rules/fleet.h"

namespace seabattle::tuning {

/// A fleet, and the misses that it has cost so far.
struct Candidate {
  Fleet fleet;
  Mean misses;
};

/// Plays one game on a fleet, and gives its misses.
using PlayOn = std::function<double(const Fleet&)>;

/// The candidate that costs most, by successive halving: each round shares its part of the games
/// among the better half from the round before. There must be one. The winner was also lucky, so
/// its mean is too high.
Fleet costliest(std::vector<Candidate> candidates, int games, const PlayOn& play);

}  // namespace seabattle::tuning
