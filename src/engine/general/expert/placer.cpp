#include "engine/general/expert/placer.h"

#include <algorithm>
#include <cmath>

#include "engine/general/placement.h"
#include "engine/general/simple_shooters.h"

namespace seabattle::general {
namespace {

/// Against `medium`, with its liking for each cell multiplied by `bias`.
int misses_against(const Fleet& fleet, const Liking& bias, Random& random) {
  Position known(fleet.rules());
  while (!known.all_sunk()) {
    Liking liking = density(known);
    const CellSet open = known.open();
    for (const Cell cell : open) liking[cell] *= bias[cell];
    const Cell shot = random.pick(best_liked(liking, open));
    known.record(shot, fleet.answer(shot, known.fired()));
  }
  return known.misses().size();
}

/// With `evenness` 1, the shooter likes every cell of the empty board alike.
Liking random_bias(const RuleSet& rules, float evenness, Random& random) {
  constexpr double kWhim = 0.2;
  Liking bias = density(Position(rules));
  for (const Cell cell : rules.cells()) {
    bias[cell] = std::pow(bias[cell], -evenness) * static_cast<float>(1 + (kWhim * random.unit()));
  }
  return bias;
}

}  // namespace

Fleet hidden_fleet(const RuleSet& rules, Random& random) {
  constexpr int kCandidates = 8;
  const int games = rules.cell_count() * rules.ship_count() > 1500 ? 1 : 4;
  std::optional<Fleet> best;
  int most_misses = -1;
  for (const Fleet& fleet : uniform_fleets(rules, kCandidates, random)) {
    int misses = 0;
    for (int game = 0; game < games; ++game) {
      misses += misses_against(fleet, random_bias(rules, game % 2 == 0 ? 0 : 0.5F, random), random);
    }
    if (misses > most_misses) best = fleet;
    most_misses = std::max(most_misses, misses);
  }
  return best.value();
}

}  // namespace seabattle::general
