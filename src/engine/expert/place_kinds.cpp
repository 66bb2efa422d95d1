#include "engine/expert/place_kinds.h"

#include <algorithm>

#include "rules/symmetry.h"

namespace seabattle::expert {
namespace {

PerShip<int> place_kinds() {
  PerShip<int> kinds = PerShip<int>::filled(-1);
  int count = 0;
  for (const Ship ship : Ship::all()) {
    if (kinds[ship] >= 0) continue;
    for (const Symmetry symmetry : kSymmetries) {
      kinds[*Ship::from_cells(symmetry(ship.cells()))] = count;
    }
    ++count;
  }
  return kinds;
}

}  // namespace

int kind_of(Ship ship) {
  static const PerShip<int> kinds = place_kinds();
  return kinds[ship];
}

}  // namespace seabattle::expert
