#pragma once

#include <cstdint>
#include <optional>

#include "base/random.h"
#include "engine/level.h"
#include "engine/solver/solver.h"

namespace seabattle {

struct EngineOptions {
  Level level = Level::expert;
  std::uint64_t seed = fresh_seed();
};

/// A computer player. It is told what a shooter knows, and never sees the enemy's fleet.
class Engine {
 public:
  explicit Engine(EngineOptions options = {});

  Fleet place_fleet();

  /// A cell not yet fired at, even where no fleet fits. Nothing once all have been.
  std::optional<Cell> choose_shot(const Position& position);

 private:
  Level level_;
  Random random_;
  Solver solver_;
};

}  // namespace seabattle
