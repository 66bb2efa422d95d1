#pragma once

// The constants that the tuners in bench/ set. Their values are in tuned_shooter.h and
// tuned_placer.h. A ship's zone is its cells and their border. A constant named `if_packed` or
// `if_tightest` adds to the one before it, as far as the shooter trusts the enemy to be that.

namespace seabattle::expert {

struct ShooterTuning {
  /// Ships that avoid each other cover more of the board than independent ones would. This is the
  /// share that the mean field adds to each chance of touching, for a whole fleet.
  float crowding = 0;

  // The logarithm of each theory's chance before the first shot, against `even`.
  float spread_prior = 0;
  float inland_prior = 0;
  float rim_prior = 0;
  float loose_prior = 0;
  float tight_prior = 0;
  float tightest_prior = 0;
  float tightest_lure = 0;  ///< The enemy's supposed `PlacerTuning::lure`.

  // What a theory adds to the logarithm of a place's weight for each cell of its zone that is off
  // the board (`edge`) or in a sunk ship's zone (`overlap`).
  float spread_edge = 0;
  float loose_edge = 0;
  float loose_overlap = 0;
  float tight_edge = 0;
  float tight_overlap = 0;
  float tight_single_edge = 0;
  float tight_single_overlap = 0;

  // The logarithm of a hit's worth, against one on an unseen ship of 3 cells.
  float single_worth = 0;
  float single_worth_if_packed = 0;
  float single_worth_if_tightest = 0;
  float two_worth = 0;
  float four_worth = 0;

  // A cell's score while long ships are afloat, besides the logarithm of its expected worth.
  float sureness = 0;           ///< Times minus the logarithm of the chance of a miss.
  float border = 0;             ///< Times the long ships expected beside it: a miss there is waste.
  float border_per_single = 0;  ///< The same, for each single afloat.
  float border_if_packed = 0;
  float border_if_tightest = 0;
  float wound_border = 0;  ///< Times the wounded ships expected beside it.
  float clearance = 0;     ///< Times the open cells that sinking the ship there would clear.
  float follow_up = 0;     ///< Times the chance that the best next shot would hit too.
  float open_sides = 0;
  float open_corners = 0;
  float parity = 0;  ///< For the colour, as on a chessboard, that has most of the misses.
  float on_rim = 0;
  float on_rim_if_packed = 0;
  float in_corner = 0;
  float in_corner_if_packed = 0;
  float near_rim = 0;  ///< One cell in from it.
  float near_rim_if_packed = 0;
  float by_wreck = 0;  ///< For each neighbour in a sunk ship's zone.
  float by_wreck_if_packed = 0;
  float noise = 0;  ///< Like each noise, the logarithm of its strength.
  float noise_if_packed = 0;
  float noise_if_tightest = 0;

  // The same for a cell that may belong to a wounded ship.
  float finish = 0;
  float finish_if_packed = 0;
  float finish_if_tightest = 0;
  float finish_in_line = 0;  ///< If two hits already show the ship's direction.
  float finish_sureness = 0;
  float finish_clearance = 0;
  float finish_noise = 0;

  // The same once only singles are left.
  float last_open_neighbours = 0;
  float last_on_rim = 0;
  float last_in_corner = 0;
  float last_near_rim = 0;
  float last_by_wreck = 0;
  float last_by_single = 0;  ///< For each neighbour that only a sunk single has cleared.
  float last_noise = 0;
  float last_noise_if_packed = 0;
};

/// Each is what a place adds to the logarithm of a fleet's weight.
struct PlacerTuning {
  float tightest = 0;  ///< For one of the tightest layouts, against all the rest together.
  float packing = 0;   ///< Among the rest, for each cell that the long ships leave to the singles.
  float lure = 0;      ///< Among the tightest, for each miss that a layout costs the `hard` level.
  float single_on_rim = 0;
  float single_in_corner = 0;
  float single_near_rim = 0;   ///< One cell in from it.
  float single_by_zone = 0;    ///< For each cell of its border that a long ship's border shares.
  float single_by_single = 0;  ///< For each that another single's border shares.

  // Times the lateness of its cells, against a remembered enemy.
  float late_single = 0;
  float late_long = 0;
};

}  // namespace seabattle::expert
