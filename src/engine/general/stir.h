#pragma once

#include <cmath>
#include <tuple>
#include <vector>

#include "base/random.h"
#include "rules/general/room.h"
#include "rules/general/rule_set.h"

namespace seabattle::general {

/// Lifts two ships and sets them down at random, again and again. In the long run each fleet that
/// can be reached comes in proportion to the exponential of its `score` (Metropolis sampling).
template <class Score>
void stir(const RuleSet& rules, std::vector<Ship>& ships, const Score& score, Random& random) {
  const auto count = static_cast<int>(ships.size());
  double now = score(ships);
  for (int round = 0; round < 100 * count; ++round) {
    const int one = random.below(count);
    const int other = random.below(count);
    CellSet rest;
    for (int i = 0; i < count; ++i) {
      if (i != one && i != other) rest |= ships[i].cells();
    }
    const CellSet free = rules.cells() - rules.zone(rest);
    const std::pair before{ships[one], ships[other]};
    ships[one] = random.pick(Room(free, ships[one].length()));
    ships[other] = random.pick(Room(free, ships[other].length()));
    const bool legal = one == other || !rules.zone(ships[one].cells()).meets(ships[other].cells());
    const double next = legal ? score(ships) : 0;
    if (legal && random.unit() < std::exp(next - now)) {
      now = next;
    } else {
      std::tie(ships[one], ships[other]) = before;
    }
  }
}

}  // namespace seabattle::general
