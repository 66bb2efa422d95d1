#pragma once

#include <vector>

#include "rules/general/ship.h"
#include "rules/side.h"

namespace seabattle::saves {

/// What a player has in front of them beside the shots.
struct Progress {
  PerSide<int> score;
  /// As `FleetDraft::placed` has them: legal together, and some only while they are being placed.
  /// `Fleet::from_ships` makes the fleet. A classic file gives them back longest first.
  std::vector<general::Ship> ships;
  general::CellSet notes;

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace seabattle::saves
