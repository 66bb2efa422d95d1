#include "engine/expert/last_order.h"

#include "engine/regions.h"

namespace seabattle::expert {

float lead_of(Cell cell, const HuntPlan& plan) {
  return plan.urgency[cell] / (2 * (1 + plan.jitter));
}

// Each shuffle is used forwards and backwards, so that most of its luck cancels.
LastOrders::LastOrders(const HuntPlan& plan, CellSet room, Random& random) {
  for (int order = 0; order < kOrders; order += 2) {
    PerCell<float> forwards;
    PerCell<float> backwards;
    for (const Cell cell : room) {
      const auto place = static_cast<float>(random.unit());
      forwards[cell] = lead_of(cell, plan) + place;
      backwards[cell] = lead_of(cell, plan) - place;
    }
    add(order, room, forwards);
    add(order + 1, room, backwards);
  }
}

void LastOrders::add(int order, CellSet room, const PerCell<float>& priorities) {
  for (const Cell cell : room) {
    for (const Cell other : room) {
      if (priorities[other] > priorities[cell]) earlier_[cell][order].insert(other);
    }
  }
}

float LastOrders::misses(Cell single, CellSet open) const {
  int total = 0;
  for (const CellSet earlier : earlier_[single]) total += (earlier & open).size();
  return static_cast<float>(total) / kOrders;
}

}  // namespace seabattle::expert
