#include "engine/general/simple_shooters.h"

#include <algorithm>

namespace seabattle::general {

Liking plain_liking(const Position& position) {
  Liking liking;
  for (const Cell cell : position.open()) liking[cell] = 1;
  const CellSet& hits = position.hits();
  if (hits.empty()) return liking;
  for (const Ship ship : position.allowed_ships()) {
    const CellSet struck = ship.cells() & hits;
    for (const Cell cell : ship.cells() & struck.with_sides()) {
      liking[cell] = std::max(liking[cell], static_cast<float>(1 + struck.size()));
    }
  }
  return liking;
}

Liking density(const Position& position) {
  Liking liking;
  for (const Ship ship : position.allowed_ships()) {
    auto weight = static_cast<float>(position.afloat()[ship.length()]);
    for (int i = 0; i < ship.length(); ++i) {
      if (position.hits().contains(ship[i])) weight *= kWorthOfHit;
    }
    add_along(liking, ship, weight);
  }
  return liking;
}

Liking chances(const Belief& belief) {
  Liking liking;
  for (const Belief::Place& place : belief.places) add_along(liking, place.ship, place.chance);
  return liking;
}

CellSet best_liked(const Liking& liking, const CellSet& cells) {
  constexpr float kTie = 1 - 1e-5F;
  float best = 0;
  for (const Cell cell : cells) best = std::max(best, liking[cell]);
  CellSet liked;
  for (const Cell cell : cells) {
    if (liking[cell] > 0 && liking[cell] >= best * kTie) liked.insert(cell);
  }
  return liked;
}

}  // namespace seabattle::general
