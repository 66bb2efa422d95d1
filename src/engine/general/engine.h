#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "engine/engine.h"
#include "engine/general/placement.h"
#include "rules/general/position.h"

namespace seabattle::general {

/// A computer player under any rules. Under `classic` it plays just as the released engine does.
class Engine {
 public:
  explicit Engine(const EngineOptions& options = {});
  Engine(Engine&&) noexcept;
  Engine& operator=(Engine&&) noexcept;
  ~Engine();

  /// As the released engine's. It affects only games with the classic board and fleet.
  void study(std::span<const PastGame> games);

  /// The rules must be playable.
  Fleet place_fleet(const RuleSet& rules);

  /// That many different cells not yet fired at, or all that are left, even where no fleet fits.
  std::vector<Cell> choose_shots(const Position& position, int count);

  /// Nothing once every cell has been fired at.
  std::optional<Cell> choose_shot(const Position& position);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace seabattle::general
