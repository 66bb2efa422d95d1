#pragma once

#include "tune/cached_hard.h"
#include "tune/commands.h"

namespace seabattle::tuning {

/// Judges a placer's fleets by two shooters: `hard`, and the shooter, which is meant to expect
/// them.
class PlacerObjective {
 public:
  explicit PlacerObjective(const Setup& setup) : shooters_share_(setup.adversary_percent / 100.0) {}

  /// The weighted mean of the shooter's misses on the target and `hard`'s.
  double cost(double shooters_misses, const Target& target, std::uint64_t seed) {
    return (shooters_share_ * shooters_misses) +
           ((1 - shooters_share_) * hard_.misses(target, seed));
  }

 private:
  double shooters_share_;
  CachedHard hard_;
};

}  // namespace seabattle::tuning
