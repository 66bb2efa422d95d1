#pragma once

#include <span>

#include "rules/ship.h"
#include "rules/symmetry.h"

namespace seabattle::solver {

/// The direction of sweep that promises the smallest graph for these placements. The sweep visits
/// the images of the cells in reading order.
Symmetry cheapest_sweep_order(std::span<const Ship> ships);

}  // namespace seabattle::solver
