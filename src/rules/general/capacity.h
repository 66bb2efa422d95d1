#pragma once

// Quick proofs that some cells cannot hold some ships.

#include "rules/general/rule_set.h"

namespace seabattle::general {

/// Those of the cells that one of the ships could lie on.
CellSet usable_cells(const CellSet& cells, const ShipCounts& ships);

/// False only if they cannot. True proves nothing.
bool could_hold(const CellSet& cells, const ShipCounts& ships, Touch touch);

}  // namespace seabattle::general
