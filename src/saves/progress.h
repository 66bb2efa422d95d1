#pragma once

#include "rules/cell_set.h"
#include "rules/side.h"

namespace seabattle::saves {

/// What a player has in front of them beside the shots.
struct Progress {
  PerSide<int> score;
  CellSet ships;  ///< Some of them only, while they are being placed.
  CellSet notes;

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace seabattle::saves
