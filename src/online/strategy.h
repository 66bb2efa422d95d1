#pragma once

#include <functional>
#include <memory>

#include "engine/level.h"
#include "rules/general/fleet.h"
#include "rules/general/position.h"

namespace seabattle::net {

/// What chooses the computer's fleet and shots in one game.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  virtual general::Fleet place_fleet() = 0;
  virtual general::Cell choose_shot(const general::Position& position) = 0;
};

/// Gives the strategy for a new game.
using StrategyFactory = std::function<std::shared_ptr<Strategy>()>;

/// The engine at that level. Use all the strategies of one factory from a single thread.
StrategyFactory engine_strategies(Level level);

}  // namespace seabattle::net
