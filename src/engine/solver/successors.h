#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "engine/solver/graph.h"
#include "engine/solver/instruction_set.h"
#include "engine/solver/state.h"

namespace seabattle::solver {

/// What one move does to a state, with cells counted from the state's own.
struct Transition {
  std::uint64_t occupies;
  std::uint64_t blocks;
  std::uint64_t needed_stocks;
  int stock_shift;
  int base_layer;
  int hash_shift;
};

/// The states that a move leads to from those of a batch that it fits.
struct Successors {
  static constexpr int kRoom = Graph::kBatchNodes + 8;

  std::array<State, kRoom> states;
  std::array<std::uint32_t, kRoom> slots;
  std::array<std::uint32_t, kRoom> sources;
};

/// Gives their number.
using FindSuccessors = int (*)(std::span<const State>, const Transition&, Successors&);

FindSuccessors successor_finder(InstructionSet set);

}  // namespace seabattle::solver
