#pragma once

#include <functional>
#include <memory>
#include <string>
#include <vector>

#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle::net {

/// What chooses for the computer in one game. A server uses all its minds from a single thread.
class Mind {
 public:
  Mind() = default;
  Mind(const Mind&) = delete;
  Mind& operator=(const Mind&) = delete;
  virtual ~Mind() = default;

  virtual Fleet place_fleet() = 0;
  virtual Cell choose_shot(const Position& position) = 0;
};

/// The levels that a standing server offers.
struct Computers {
  std::vector<std::string> names;
  std::function<std::shared_ptr<Mind>(const std::string& name)> make;
};

}  // namespace seabattle::net
