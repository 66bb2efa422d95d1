#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>

#include "base/random.h"
#include "engine/solver/instruction_set.h"
#include "rules/fleet.h"
#include "rules/position.h"

namespace seabattle {

/// How much a placer likes each place. A fleet weighs the product of its ships' weights.
using ShipWeights = PerShip<float>;

inline constexpr ShipWeights kEvenWeights = ShipWeights::filled(1);

/// Chances over the fleets that fit a position, each within 1e-5. They speak of the ships still
/// afloat, so a hit has chance 1 and a sunk cell 0.
struct Odds {
  double total = 0;  ///< The weight of all those fleets, leaving out sunk ships. 0 if none fits.
  PerShip<float> ships;
  PerCell<float> cells;
};

/// The same in whole fleets, exact to the last digit.
struct Counts {
  std::uint64_t fleets = 0;
  PerShip<std::uint64_t> ships;
  PerCell<std::uint64_t> cells;
};

struct SolverOptions {
  InstructionSet instruction_set = best_instruction_set();
  int threads = 1;  ///< Has no effect: the solver is fastest on one.
};

/// Exact answers about all the fleets that fit a position. It remembers no answer from one
/// position to the next, only its memory. One thread may use it at a time.
class Solver {
 public:
  /// Throws `std::invalid_argument` for an instruction set that the processor lacks.
  explicit Solver(SolverOptions options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  /// Prepares a position for any number of the calls below. At first it is the empty board.
  void load(const Position& position);

  /// The same for only those fleets whose ships afloat are among `ships`, which the position must
  /// all allow.
  void load(const Position& position, std::span<const Ship> ships);

  /// Weights must be finite and not negative; throws `std::invalid_argument` otherwise.
  Odds odds(const ShipWeights& weights = kEvenWeights);

  Counts counts();

  /// A whole fleet that fits, sunk ships included, with a chance in proportion to its weight.
  /// After the first with some weights, each takes microseconds.
  std::optional<Fleet> sample(Random& random, const ShipWeights& weights = kEvenWeights);

  /// The effort spent so far, in edges of the graph: a clock that repeats on any machine.
  std::uint64_t work() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace seabattle
