#pragma once

#include <vector>

namespace seabattle::report {

struct Rating {
  double elo = 0;     ///< The field's mean is 0.
  double margin = 0;  ///< Half of the 95% interval.
};

/// One player's games against another.
struct HeadToHead {
  int opponent = 0;
  int wins = 0;
  int losses = 0;
};

/// Bradley-Terry ratings. `results[a]` has an entry for each opponent of a, in rising order, and
/// each of those has one for a. A weak prior keeps a rating finite for a player who wins or loses
/// everything. Time and memory follow the pairs that met, and not the square of the players.
std::vector<Rating> rate(const std::vector<std::vector<HeadToHead>>& results);

}  // namespace seabattle::report
