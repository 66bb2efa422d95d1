#pragma once

#include <cstdint>
#include <string>

#include "engine/expert/shooter.h"
#include "engine/expert/tuning.h"

namespace seabattle::tuning {

/// What every command of `bench-expert` starts from.
struct Setup {
  expert::ShooterTuning shooter;
  expert::PlacerTuning placer;
  expert::Effort effort;
  int games = 0;
  std::uint64_t seed = 0;
  double rate = 0;  ///< How far one pair of games moves a constant, in steps for each miss.
  int adversary_percent = 0;
  std::string only;  ///< The one rival to play against, or empty for all.
};

/// Fires at the likeliest cell and suspects no habit: the `hard` level, many times faster.
expert::ShooterTuning naive_shooter();

/// The shooter, told where the placer likes its singles.
expert::ShooterTuning aware_of(const expert::PlacerTuning& placer, expert::ShooterTuning shooter);

void measure(const Setup& setup);
void tune_shooter(const Setup& setup);
void tune_placer(const Setup& setup);
void find_worst_fleets(const Setup& setup);

}  // namespace seabattle::tuning
