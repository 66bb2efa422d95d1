#pragma once

#include <array>

#include "engine/expert/singles_order.h"

namespace seabattle::expert {

/// With one single left, every order of shots costs the same on average. So the cells are shuffled,
/// and each comes sooner by its *lead*, which is a share of the whole order. That costs nothing.
float lead_of(Cell cell, const HuntPlan& plan);

/// A few such orders, which stand for all of them in an imagined game.
class LastOrders {
 public:
  LastOrders(const HuntPlan& plan, CellSet room, Random& random);

  /// How many of the open cells come before the single, on average.
  float misses(Cell single, CellSet open) const;

 private:
  static constexpr int kOrders = 8;

  void add(int order, CellSet room, const PerCell<float>& priorities);

  PerCell<std::array<CellSet, kOrders>> earlier_;
};

}  // namespace seabattle::expert
