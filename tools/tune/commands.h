#pragma once

#include <cstdint>
#include <string>

#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// What every command of `bench-expert` starts from.
struct Setup {
  ShooterConfig shooter;
  expert::PlacerTuning placer;
  bool hard = false;  ///< Measure that level instead of `shooter`.
  int games = 0;
  std::uint64_t seed = 0;
  double rate = 0;  ///< How far one pair of games moves a constant, in steps for each miss.
  int adversary_percent = 0;  ///< The weight of an opponent that knows what is being tuned.
  bool climb = false;         ///< Search for layouts by climbing, and not by breeding.
  std::string layout;  ///< The digits of a fleet whose long ships a search starts from, or empty.
  std::string only;    ///< The one source of fleets to play on, or empty for all.
};

void measure(const Setup& setup);
void tune_shooter(const Setup& setup);
void tune_policy(const Setup& setup);
void tune_placer(const Setup& setup);
void tune_memory(const Setup& setup);
void list_layouts(const Setup& setup);
void cost_layouts(const Setup& setup);
void cost_places(const Setup& setup);
void find_worst_fleets(const Setup& setup);

}  // namespace seabattle::tuning
