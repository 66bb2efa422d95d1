#include "tuning/gunner.h"

#include <cmath>

#include "engine/expert/placer.h"

namespace seabattle::tuning {
namespace {

expert::Shooter aware_shooter(expert::ShooterTuning tuning, const expert::Effort& effort,
                              const expert::PlacerTuning& placer) {
  // While long ships are afloat, singles make about this much of a cell's worth.
  constexpr float kShare = 0.7F;
  tuning.on_rim += kShare * placer.single_on_rim;
  tuning.in_corner += kShare * placer.single_in_corner;
  tuning.near_rim += kShare * placer.single_near_rim;
  tuning.by_wreck += kShare * placer.single_by_zone;
  tuning.last_on_rim += placer.single_on_rim;
  tuning.last_in_corner += placer.single_in_corner;
  tuning.last_near_rim += placer.single_near_rim;
  tuning.last_by_wreck += placer.single_by_zone;
  tuning.last_by_single += placer.single_by_single;

  expert::Expectation expectation{.prior = expert::default_prior(tuning)};
  const PerShip<float> likings = expert::place_likings(placer);
  for (const Ship ship : Ship::all()) expectation.tightest[ship] = std::exp(likings[ship]);
  expert::Shooter shooter(effort, tuning);
  shooter.expect(expectation);
  return shooter;
}

}  // namespace

Outcome Gunner::play(const Target& target, std::uint64_t seed) const {
  static Solver solver;  // Setting one up costs more than a game.
  Random random(seed);
  expert::Shooter shooter =
      known_placer ? aware_shooter(tuning, effort, *known_placer) : expert::Shooter(effort, tuning);
  Outcome outcome;
  outcome.misses = luckless_misses(target, [&](const Position& position) {
    outcome.untried = position.open();
    return shooter.choose(position, solver, random);
  });
  return outcome;
}

}  // namespace seabattle::tuning
