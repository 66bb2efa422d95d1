#pragma once

#include "rules/general/cell_set.h"
#include "rules/side.h"

namespace seabattle::saves {

/// What a player has in front of them beside the shots.
struct Progress {
  PerSide<int> score;
  general::CellSet ships;  ///< Some of them only, while they are being placed.
  general::CellSet notes;

  friend bool operator==(const Progress&, const Progress&) = default;
};

}  // namespace seabattle::saves
