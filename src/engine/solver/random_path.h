#pragma once

#include "base/random.h"
#include "engine/solver/graph.h"
#include "engine/solver/tallies.h"

namespace seabattle::solver {

/// The cells of the ships on a path, drawn in proportion to its weight. `weigh_fleets` must have
/// filled `to_end` with these weights, and found some fleet.
CellSet draw_path(const Graph& graph, const PerShip<float>& weights, Tallies<float> to_end,
                  Random& random);

}  // namespace seabattle::solver
