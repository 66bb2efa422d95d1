#pragma once

#include <cstdint>
#include <optional>
#include <utility>

#include "engine/general/counting/fleet_graph.h"
#include "engine/general/counting/puzzle.h"
#include "engine/general/counting/sampling.h"
#include "engine/solver/solver.h"

namespace seabattle::general {

/// Efforts, in about the nanoseconds of a fast machine. They count steps and read no clock, so a
/// position gets the same answer everywhere.
inline constexpr std::int64_t kWorkToPlay = 60'000'000;
inline constexpr std::int64_t kWorkToAnalyse = 400'000'000;

/// Whether the released solver and levels can play these rules' boards.
bool has_classic_fleet(const RuleSet& rules);

/// Picks the method that suits a puzzle.
class Counter {
 public:
  explicit Counter(SolverOptions options = {}) : classic_(options) {}

  struct Census {
    Estimate estimate;
    bool exact = true;
  };

  /// Exact if that takes no more than `work`.
  Census census(const Position& position, const Puzzle& puzzle, std::int64_t work);

  /// Nothing if that takes more than `work`, or passes 64 bits.
  std::optional<Tally<std::uint64_t>> count(const Position& position, const Puzzle& puzzle,
                                            std::int64_t work);

 private:
  std::vector<seabattle::Ship> load_classic(const Position& position, const Puzzle& puzzle);

  std::optional<FleetGraph> build_graph(const Position& position, const Puzzle& puzzle,
                                        std::int64_t work);

  seabattle::Solver classic_;

  /// The last position whose graph took more than its work. After a count fails, a census follows.
  std::optional<std::pair<Position, std::int64_t>> too_large_;
};

}  // namespace seabattle::general
