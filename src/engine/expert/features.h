#pragma once

#include <vector>

#include "engine/expert/belief.h"

namespace seabattle::expert {

/// What speaks for or against firing at one cell while long ships are afloat. A cell has one group
/// of these, and 0 for the rest.
struct Features {
  // In open water.
  float log_hit = 0;
  float log_long_hit = 0;
  float miss_surprisal = 0;  ///< Minus the logarithm of the chance of a miss.
  float single_share = 0;    ///< Of the chance of a hit.
  float two_share = 0;
  float four_share = 0;
  float border = 0;        ///< The long ships expected beside it: a miss there is waste.
  float wound_border = 0;  ///< The same for wounded ships.
  float clearance = 0;     ///< The open cells that sinking the ship there would clear.
  float follow_up = 0;     ///< The chance that the best next shot would hit too.
  float side_hits = 0;     ///< The chances of the cells that share a side with it.
  float corner_hits = 0;
  float room_around = 0;  ///< Its open neighbours that no long ship is expected to clear.
  float open_sides = 0;
  float open_corners = 0;
  float on_rim = 0;
  float in_corner = 0;
  float near_rim = 0;  ///< One cell in from it.
  float by_sunk = 0;   ///< Its neighbours in a sunk ship's zone.
  float exposure = 0;
  float log_waste = 0;  ///< Of the chance of a border, against that of a long ship.
  float misses_around = 0;

  // Beside a hit.
  float finish = 0;  ///< Always 1.
  float finish_log_hit = 0;
  float finish_miss_surprisal = 0;
  float finish_in_line = 0;  ///< Whether two hits already show the ship's direction.
  float finish_clearance = 0;
  float finish_border = 0;
  float finish_wound_border = 0;
  float finish_log_waste = 0;
};

/// What decides how much each feature matters. All run from 0 to about 1.
struct Context {
  float always = 1;
  float packed = 0;  ///< The posterior of any hypothesis that leaves the singles much room.
  float tightest = 0;
  float rim = 0;
  float singles = 0;  ///< The share of them that is afloat.
  float last_single = 0;
  float long_ships = 0;  ///< The share of them that is afloat.
  float room = 0;        ///< How far the singles' room looks to exceed an ordinary fleet's.
  float danger = 0;      ///< How far the game's misses look to exceed a good game's.
  float wary = 0;
  float last_long_ship = 0;
  float peril = 0;  ///< The danger, times the share of the singles afloat.
};

struct Option {
  Cell cell;
  Features features;
  double chance = 0;  ///< Of being chosen.
};

/// The cells that may be fired at next.
struct Choice {
  Context context;
  std::vector<Option> options;
};

/// `chances` has the chance of each place. A cell's `exposure` is the sum of its chances of being
/// chosen so far: an enemy that knows this shooter hides where that is low. There are no options if
/// no open cell may hold a long ship.
Choice describe_choice(const Belief& belief, const PerShip<float>& chances,
                       const PerCell<float>& exposure);

}  // namespace seabattle::expert
