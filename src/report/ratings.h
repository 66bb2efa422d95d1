#pragma once

#include <vector>

namespace seabattle::report {

struct Rating {
  double elo = 0;     ///< The field's mean is 0.
  double margin = 0;  ///< Half of the 95% interval.
};

/// Bradley-Terry ratings from `wins[a][b]`, the games that a won against b. A weak prior keeps them
/// finite for a player who wins or loses everything.
std::vector<Rating> rate(const std::vector<std::vector<int>>& wins);

}  // namespace seabattle::report
