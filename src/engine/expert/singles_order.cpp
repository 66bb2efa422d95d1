#include "engine/expert/singles_order.h"

#include <limits>

#include "engine/regions.h"

namespace seabattle::expert {

SinglesOrder::SinglesOrder(const HuntPlan& plan, CellSet open, Random& random) : open_(open) {
  for (const Cell cell : open) {
    const float chance = random.triangular();
    priorities_[cell] = plan.urgency[cell] + (plan.jitter * chance) - count(zone_of(cell) & open);
  }
}

Cell SinglesOrder::next() const {
  Cell first;
  float highest = std::numeric_limits<float>::lowest();
  for (const Cell cell : open_) {
    const bool is_higher = priorities_[cell] > highest;
    first = is_higher ? cell : first;
    highest = is_higher ? priorities_[cell] : highest;
  }
  return first;
}

void SinglesOrder::close(CellSet cells) {
  cells &= open_;
  open_ -= cells;
  for (const Cell cell : cells) {
    for (const Cell neighbour : zone_of(cell) & open_) ++priorities_[neighbour];
  }
}

}  // namespace seabattle::expert
