#include "tune/known_layouts.h"

#include <algorithm>
#include <map>

#include "engine/expert/placer.h"
#include "engine/regions.h"
#include "rules/symmetry.h"

namespace seabattle::tuning {

std::vector<expert::Layout> layouts_of(const expert::PlacerTuning& placer, int draws) {
  Random random(0);  // Not the seed of the games, whose very fleets it must not have seen.
  std::map<CellSet, float> times;
  for (int draw = 0; draw < draws; ++draw) {
    const CellSet cells = without_singles(expert::hidden_fleet(random, placer).cells());
    for (const Symmetry symmetry : kSymmetries) ++times[symmetry(cells)];
  }
  std::vector<expert::Layout> layouts;
  for (const auto& [cells, seen] : times) {
    expert::Layout layout{.cells = cells, .room = ~cells.with_border(), .prior = seen};
    std::ranges::copy(*find_ships(cells), layout.ships.begin());
    layouts.push_back(layout);
  }
  return layouts;
}

}  // namespace seabattle::tuning
