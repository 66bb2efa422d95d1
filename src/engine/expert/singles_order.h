#pragma once

#include "base/random.h"
#include "rules/ship.h"

namespace seabattle::expert {

/// How to hunt the singles in one room.
struct HuntPlan {
  static constexpr float kLeastJitter = 0.4F;  ///< It only breaks ties.

  PerCell<float> urgency{};     ///< In open neighbours: 1 counts as much as one fewer of them.
  float jitter = kLeastJitter;  ///< How far chance moves each urgency, once a game.
};

/// The order of shots once only singles are left. A cell with few open neighbours comes first. It
/// is the likeliest to hold a single, and it leaves the rest in a lump, of which a find clears the
/// most.
class SinglesOrder {
 public:
  SinglesOrder(const HuntPlan& plan, CellSet open, Random& random);

  float priority(Cell cell) const { return priorities_[cell]; }

  /// Some cell must be open.
  Cell next() const;

  void close(CellSet cells);

 private:
  PerCell<float> priorities_;
  CellSet open_;
};

}  // namespace seabattle::expert
