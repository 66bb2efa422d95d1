#pragma once

#include "tune/commands.h"
#include "tune/quick_hard.h"

namespace seabattle::tuning {

/// Judges a placer's fleets by two shooters: `hard`, and the gunner, which is meant to expect them.
class Jury {
 public:
  explicit Jury(const Setup& setup) : gunners_share_(setup.adversary_percent / 100.0) {}

  /// The weighted mean of the gunner's misses on the target and `hard`'s.
  double cost(double gunners_misses, const Target& target, std::uint64_t seed) {
    return (gunners_share_ * gunners_misses) + ((1 - gunners_share_) * hard_.misses(target, seed));
  }

 private:
  double gunners_share_;
  QuickHard hard_;
};

}  // namespace seabattle::tuning
