#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "base/names.h"
#include "engine/general/expert/shooter.h"
#include "engine/level.h"

namespace seabattle::general::tuning {

enum class Placer : std::uint8_t { uniform, people, expert };
inline constexpr Names<Placer, 3> kPlacerNames{{"uniform", "people", "expert"}};

struct Setup {
  RuleSet rules;
  int games = 0;
  std::uint64_t seed = 1;
  Level level = Level::expert;
  Placer placer = Placer::uniform;
  ShooterTuning shooter;
};

void measure(const Setup& setup);
void duel(const Setup& setup);
void tune_policy(const Setup& setup);

}  // namespace seabattle::general::tuning
