#include "tune/mutation.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "tune/trial.h"

namespace seabattle::tuning {

LongShips long_ships_of(const Fleet& fleet) {
  LongShips ships;
  std::copy_n(fleet.ships().begin(), ships.size(), ships.begin());
  return ships;
}

CellSet cells_of(const LongShips& ships) {
  CellSet cells;
  for (const Ship ship : ships) cells |= ship.cells();
  return cells;
}

Fleet with_a_ship_moved(const Fleet& fleet, const std::function<double(const LongShips&)>& liking,
                        Random& random) {
  LongShips ships = long_ships_of(fleet);
  const double usual = liking(ships);
  Ship& moving = ships[random.below(static_cast<int>(ships.size()))];
  const Ship lifted = moving;
  const CellSet rest = cells_of(ships) - lifted.cells();
  std::vector<Ship> places;
  std::vector<double> weights;
  for (const Ship place : Ship::of_length(lifted.length())) {
    if (place == lifted || place.zone().meets(rest)) continue;
    moving = place;
    places.push_back(place);
    weights.push_back(std::exp(liking(ships) - usual));
  }
  if (places.empty()) return fleet;
  moving = places[random.weighted(weights)];
  const std::optional<Target> target = with_fresh_singles(cells_of(ships), CellSet::all(), random);
  return target ? target->fleet : fleet;
}

}  // namespace seabattle::tuning
