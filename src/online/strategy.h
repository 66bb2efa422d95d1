#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle::net {

/// What chooses for the computer in one game. A server uses all its minds from a single thread.
class Strategy {
 public:
  Strategy() = default;
  Strategy(const Strategy&) = delete;
  Strategy& operator=(const Strategy&) = delete;
  virtual ~Strategy() = default;

  virtual Fleet place_fleet() = 0;
  virtual Cell choose_shot(const Position& position) = 0;
};

/// The levels that a standing server offers.
struct Computers {
  std::vector<std::string> names;
  std::function<std::shared_ptr<Strategy>(const std::string& name)> make;
};

}  // namespace seabattle::net
