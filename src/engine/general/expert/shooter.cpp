#include "engine/general/expert/shooter.h"

#include "engine/general/simple_shooters.h"

namespace seabattle::general {

std::vector<Cell> expert_shots(const Position& position, int /*count*/, Counter& counter,
                               Random& random) {
  const std::optional<Belief> belief = quick_belief(position, counter);
  if (!belief || belief->places.empty()) return {};
  return {random.pick(best_liked(chances(*belief), position.open()))};
}

}  // namespace seabattle::general
