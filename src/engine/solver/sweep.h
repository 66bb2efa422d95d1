#pragma once

#include <cstdint>

#include "engine/solver/graph.h"
#include "engine/solver/instruction_set.h"
#include "engine/solver/tally_store.h"

namespace seabattle::solver {

/// For each ship, the total weight of the fleets that contain it, where a fleet weighs the product
/// of its ships' weights. Afterwards `store` holds each node's ways to the end, as floats.
PerShip<double> weigh_fleets(const Graph& graph, const PerShip<float>& weights, TallyStore& store,
                             InstructionSet set);

/// For each ship, the number of fleets that contain it, modulo 2^32.
PerShip<std::uint32_t> count_fleets_wrapping(const Graph& graph, TallyStore& store,
                                             InstructionSet set);

}  // namespace seabattle::solver
