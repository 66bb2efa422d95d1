#pragma once

// What the expert knows of each cell that it might fire at. docs/strategy.md describes its use.

#include <array>
#include <cstdint>
#include <vector>

#include "engine/general/expert/belief.h"

namespace seabattle::general {

/// Each stage of a game has weights of its own. The hunt's are named after the shortest ship that
/// has not been found, since that one is usually found last.
enum class Stage : std::uint8_t {
  hunt_two_alone,
  hunt_two_and_one_more,
  hunt_two_and_more,
  hunt_three_alone,
  hunt_three_and_more,
  hunt_longer,
  sink_before_two,
  sink_before_longer,
  sink_last,
};

inline constexpr int kStages = 9;
inline constexpr int kShotFeatures = 27;

/// The first is the chance of a hit, as a share of the best cell's.
using FeatureValues = std::array<float, kShotFeatures>;

struct Candidates {
  struct Candidate {
    Cell cell;
    FeatureValues features;
  };

  Stage stage = Stage::sink_last;
  std::vector<Candidate> cells;
};

/// Those of the `open` cells that are likely enough to be worth a thought.
Candidates candidates(const Belief& belief, const CellSet& open, const RuleSet& rules);

}  // namespace seabattle::general
