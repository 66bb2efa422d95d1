#include "tuning/gunner.h"

#include <cmath>

#include "engine/expert/placer.h"

namespace seabattle::tuning {

Gunner Gunner::aware_of(const expert::PlacerTuning& placer) const {
  Gunner aware = *this;
  const PerShip<float> likings = expert::place_likings(placer);
  for (const Ship ship : Ship::all()) aware.layout_weights[ship] = std::exp(likings[ship]);

  // While long ships are afloat, singles make about this much of a cell's worth.
  constexpr float kShare = 0.7F;
  aware.tuning.on_rim += kShare * placer.single_on_rim;
  aware.tuning.in_corner += kShare * placer.single_in_corner;
  aware.tuning.near_rim += kShare * placer.single_near_rim;
  aware.tuning.by_wreck += kShare * placer.single_by_zone;
  aware.tuning.last_on_rim += placer.single_on_rim;
  aware.tuning.last_in_corner += placer.single_in_corner;
  aware.tuning.last_near_rim += placer.single_near_rim;
  aware.tuning.last_by_wreck += placer.single_by_zone;
  aware.tuning.last_by_single += placer.single_by_single;
  return aware;
}

double Gunner::misses(const Target& target, std::uint64_t seed) const {
  static Solver solver;  // Setting one up costs more than a game.
  Random random(seed);
  expert::Shooter shooter(effort, tuning);
  shooter.expect({.prior = expert::default_prior(tuning), .tightest = layout_weights});
  return luckless_misses(
      target, [&](const Position& position) { return shooter.choose(position, solver, random); });
}

}  // namespace seabattle::tuning
