#pragma once

#include <vector>

#include "engine/expert/deadline.h"
#include "engine/expert/last_order.h"
#include "engine/expert/rehearsal.h"
#include "engine/expert/singles_order.h"

namespace seabattle::expert {

/// Plans a hunt in which no way to hide the singles costs much more than the others.
///
/// The search for the long ships fires at some cells of the room far more often than at others, and
/// an enemy who knows that hides in the others. So the planner plays whole games in its head, each
/// opening as one of the rehearsals, and hurries the cells where a single would cost too much.
class HuntPlanner {
 public:
  /// `found` has the singles that were sunk before the last long ship. There must be a rehearsal.
  /// Past the deadline it makes do with the plan that it has.
  HuntPlanner(CellSet room, CellSet found, std::vector<Rehearsal> rehearsals, Random& random,
              Deadline deadline);

  const HuntPlan& plan() const { return plan_; }

  /// For each cell, what the fleet with these three singles and the fourth there costs in all, if
  /// the last single is sought with the plan's leads alone.
  PerCell<float> last_costs(CellSet singles, Random& random, Deadline deadline) const;

 private:
  const Rehearsal& rehearsal_of(int game) const { return rehearsals_[game % rehearsals_.size()]; }
  PerCell<float> play(const Rehearsal& rehearsal, CellSet singles, Random& random) const;
  CellSet likely_singles(const Rehearsal& rehearsal, Random& random) const;
  PerCell<float> play_round(Random& random);
  void adjust(const PerCell<float>& excess, float rate);

  CellSet room_;
  CellSet found_;
  std::vector<Rehearsal> rehearsals_;
  float cells_left_ = 0;  ///< Of the room, after the average rehearsal.
  HuntPlan plan_;
  LastOrders last_orders_;  ///< Under that plan.
  PerCell<float> usual_excess_;
  PerCell<float> appeal_ = PerCell<float>::filled(1);  ///< To an enemy who knows the plan.
  float usual_cost_ = 0;                               ///< Of that enemy's fleets.
  int rounds_ = 0;
};

}  // namespace seabattle::expert
