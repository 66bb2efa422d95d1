#pragma once

#include <vector>

#include "engine/expert/place_kinds.h"
#include "rules/fleet.h"
#include "tune/least_squares.h"

namespace seabattle::tuning {

/// Predicts the misses that some long ships cost a shooter, with the singles drawn evenly. It is a
/// linear fit to the latest games.
class CostModel {
 public:
  void add(const Fleet& fleet, double misses);

  /// Puts the games so far to use, and lets them fade a little.
  void refit();

  /// The sum of the other two, over its long ships and for its room.
  double of(const Fleet& fleet) const;

  double of_place(Ship ship) const { return weights_[expert::kind_of(ship)]; }
  double of_room(CellSet room) const;

 private:
  static constexpr int kRoomInputs = 7;
  static constexpr int kInputs = expert::kPlaceKinds + kRoomInputs;

  LeastSquares fit_{kInputs};
  std::vector<double> weights_ = std::vector<double>(kInputs);
};

}  // namespace seabattle::tuning
