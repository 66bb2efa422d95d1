#pragma once

#include <functional>
#include <memory>
#include <vector>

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

  virtual general::Fleet place_fleet(const RuleSet& rules) = 0;
  virtual std::vector<general::Cell> choose_shots(const general::Position& position, int count) = 0;
};

/// Gives the strategy for a new game.
using StrategyFactory = std::function<std::shared_ptr<Strategy>(const RuleSet&)>;

/// The engine at that level. Use one factory's classic strategies from a single thread, and all its
/// others from a single thread too.
StrategyFactory engine_strategies(Level level);

}  // namespace seabattle::net
