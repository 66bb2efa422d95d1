#pragma once

#include <vector>

#include "engine/expert/place_kinds.h"
#include "tune/least_squares.h"
#include "tune/mutation.h"

namespace seabattle::tuning {

/// Predicts the misses that some long ships cost a shooter. It is a linear fit to the latest games.
///
/// Each ship's place counts, and so does the singles' room. The *straggler*, which is the ship with
/// the most border to itself, counts twice: it is found last, and the search for it is the longest.
class CostModel {
 public:
  static constexpr double kUsualCost = 38;

  void add(const LongShips& ships, double misses);

  /// Puts the games so far to use, and lets them fade a little.
  void refit();

  double of(const LongShips& ships) const;

  // The two parts that are known before all the ships are placed.
  double of_place(Ship ship) const { return weights_[expert::kind_of(ship)]; }
  double of_room(CellSet room) const;

 private:
  static constexpr int kRoomInputs = 7;
  static constexpr int kStragglerInputs = expert::kPlaceKinds + 3;
  static constexpr int kInputs = expert::kPlaceKinds + kRoomInputs + kStragglerInputs;

  static std::array<float, kInputs> inputs_of(const LongShips& ships);

  LeastSquares fit_{kInputs};
  std::vector<double> weights_ = std::vector<double>(kInputs);
};

}  // namespace seabattle::tuning
