#include "tuning/gunner.h"

namespace seabattle::tuning {
namespace {

expert::ShooterTuning informed(expert::ShooterTuning tuning, const expert::PlacerTuning& placer) {
  // Where singles are equally likely the order of shots matters little, so a slight bias is worth
  // following even against the shooter's own preferences.
  constexpr float kLate = 4;
  constexpr float kEarly = 2;  // While long ships are afloat.
  tuning.tightest_lure = placer.lure;
  tuning.on_rim += kEarly * placer.single_on_rim;
  tuning.in_corner += kEarly * placer.single_in_corner;
  tuning.near_rim += kEarly * placer.single_near_rim;
  tuning.by_wreck += kEarly * placer.single_by_zone;
  tuning.last_on_rim += kLate * placer.single_on_rim;
  tuning.last_in_corner += kLate * placer.single_in_corner;
  tuning.last_near_rim += kLate * placer.single_near_rim;
  tuning.last_by_wreck += kLate * placer.single_by_zone;
  tuning.last_by_single += kLate * placer.single_by_single;
  return tuning;
}

}  // namespace

Outcome Gunner::play(const Target& target, std::uint64_t seed) const {
  static Solver solver;  // Setting one up costs more than a game.
  Random random(seed);
  expert::Shooter shooter(effort, known_placer ? informed(tuning, *known_placer) : tuning);
  Outcome outcome;
  outcome.misses = luckless_misses(target, [&](const Position& position) {
    outcome.untried = position.open();
    return shooter.choose(position, solver, random);
  });
  return outcome;
}

}  // namespace seabattle::tuning
