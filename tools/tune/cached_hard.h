#pragma once

#include <string>
#include <unordered_map>

#include "engine/solver/solver.h"
#include "tune/trial.h"

namespace seabattle::tuning {

/// Shoots as the `hard` level does, but remembers its choice in the early positions, which are most
/// of the cost and recur. That fixes how their ties break, which no symmetric placer can tell.
class CachedHard {
 public:
  /// As `luckless_misses` counts them.
  double misses(const Target& target, std::uint64_t seed);

 private:
  Cell choose(const Position& position, Random& random);

  Solver solver_;
  std::unordered_map<std::string, Cell> openings_;
};

}  // namespace seabattle::tuning
