#pragma once

// The constants that the tuners in tools/tune/ set. Their values are in tuned_shooter.h and
// tuned_placer.h. A ship's zone is its cells and their border.

namespace seabattle::expert {

struct ShooterTuning {
  /// Ships that avoid each other cover more of the board than independent ones would. This is the
  /// share that the mean field adds to each chance of touching, for a whole fleet.
  float crowding = 0;

  // The logarithm of each hypothesis's chance before the first shot, against `even`.
  float spread_prior = 0;
  float inland_prior = 0;
  float rim_prior = 0;
  float wary_prior = 0;
  float tight_prior = 0;
  float tightest_prior = 0;

  // What a hypothesis adds to the logarithm of a place's weight for each cell of its zone that is
  // off the board (`edge`), in a sunk ship's zone (`overlap`), or a miss (`waste`).
  float spread_edge = 0;
  float spread_overlap = 0;
  float spread_single_edge = 0;
  float wary_overlap = 0;
  float wary_waste = 0;
  float tight_edge = 0;
  float tight_overlap = 0;
  float tight_waste = 0;
};

/// Each is what a place adds to the logarithm of a fleet's weight.
struct PlacerTuning {
  float tightest = 0;  ///< For one of the tightest layouts, against all the rest together.
  float packing = 0;   ///< Among the rest, for each cell that the long ships leave to the singles.
  float cost_weight = 0;        ///< Among the tightest, for each miss that a layout costs.
  float place_cost_weight = 0;  ///< Among the rest, for each miss that its places cost.

  // Times the lateness of its cells, against a remembered enemy.
  float late_single = 0;
  float late_long = 0;
};

}  // namespace seabattle::expert
