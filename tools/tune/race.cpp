#include "tune/race.h"

#include <algorithm>
#include <bit>

namespace seabattle::tuning {

Fleet costliest(std::vector<Candidate> candidates, int games, const PlayOn& play) {
  const auto rounds = static_cast<int>(std::bit_width(candidates.size() - 1));
  while (candidates.size() > 1) {
    const int each = std::max(games / rounds / static_cast<int>(candidates.size()), 1);
    for (Candidate& candidate : candidates) {
      for (int game = 0; game < each; ++game) candidate.misses.add(play(candidate.fleet));
    }
    std::ranges::stable_sort(candidates, std::greater{},
                             [](const Candidate& one) { return one.misses.value(); });
    candidates.erase(candidates.end() - (std::ssize(candidates) / 2), candidates.end());
  }
  return candidates.front().fleet;
}

}  // namespace seabattle::tuning
