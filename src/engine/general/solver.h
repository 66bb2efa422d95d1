#pragma once

#include <cstdint>
#include <memory>
#include <optional>

#include "engine/solver/solver.h"
#include "rules/general/position.h"

namespace seabattle::general {

/// Chances over the fleets that fit a position. They speak of the ships still afloat, so a sunk
/// cell has 0, and a hit has 1 unless it may be a sunk ship's.
struct Odds {
  double fleets = 0;  ///< 0 if none fits or, in an estimate, if none was found.
  PerCell<float> cells;

  /// False if there were too many fleets to count in the time, so that these come from a sample.
  bool exact = true;
  /// 19 times in 20, an estimated chance is within this of the truth.
  float margin = 0;
  /// The same for `fleets`, as a share of it.
  float fleets_margin = 0;
};

Odds from_classic(const seabattle::Odds& classic);

/// The same in whole fleets, exact to the last digit.
struct Counts {
  std::uint64_t fleets = 0;
  PerCell<std::uint64_t> cells;
};

/// Answers about all the fleets that fit a position, under its own rules. It is exact for every
/// preset, and gives the same answer each time. One thread may use it at a time.
class Solver {
 public:
  explicit Solver(SolverOptions options = {});
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Odds odds(const Position& position);

  /// Nothing if only an estimate is possible, or if the count passes 64 bits.
  std::optional<Counts> counts(const Position& position);

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace seabattle::general
