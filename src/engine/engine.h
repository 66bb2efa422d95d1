#pragma once

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/random.h"
#include "engine/level.h"
#include "engine/memory/past_game.h"
#include "engine/solver/solver.h"

namespace seabattle {

namespace expert {
class Shooter;
}

struct EngineOptions {
  Level level = Level::expert;
  std::uint64_t seed = fresh_seed();

  /// Lets the expert work up to about this long on a shot. Zero is the usual 50 ms.
  std::chrono::milliseconds think{0};

  /// However busy the machine, the expert starts no more work on a shot after this long.
  std::chrono::milliseconds guard{500};

  /// A solver keeps up to 40 MB, so engines that take turns on one thread may share one.
  std::shared_ptr<Solver> solver = nullptr;
};

/// A computer player. It is told what a shooter knows, and never sees the enemy's fleet.
class Engine {
 public:
  explicit Engine(const EngineOptions& options = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// Adapts the expert to the opponent of these games, oldest first, in place of any earlier ones.
  /// The other levels never learn.
  void study(std::span<const PastGame> games);

  Fleet place_fleet();

  /// A cell not yet fired at, even where no fleet fits. Nothing once all have been.
  std::optional<Cell> choose_shot(const Position& position);

 private:
  Level level_;
  std::chrono::milliseconds guard_;
  Random random_;
  std::shared_ptr<Solver> solver_;
  std::unique_ptr<expert::Shooter> expert_;
  PerCell<float> enemy_lateness_;
  bool enemy_fires_by_density_ = false;
};

}  // namespace seabattle
