#pragma once

// A game's misses are mostly luck: whether each shot hit, against its chance. The critic prices
// that luck and takes it out, which leaves a sixtieth of the variance. Luck is 0 on average, so the
// prices need not be right. The chances must be: the mean field's lower the mean by up to 0.1.

#include <array>
#include <span>
#include <vector>

#include "engine/general/expert/shot_features.h"
#include "rules/general/fleet.h"

namespace seabattle::general::tuning {

/// One shot of a game, as the critic sees it.
struct Moment {
  static constexpr int kLucks = 8;
  static constexpr int kSigns = 9;

  Moment(const Position& known, const Belief& belief, const Fleet& fleet, Cell shot);

  // These two are for the shot alone until `sum_up` makes them for the rest of the game.
  float misses = 0;
  std::array<float, kLucks> luck{};

  std::array<float, kSigns> signs{};  ///< Of how long the game will last.
};

void sum_up(std::span<Moment> game);

class Critic {
 public:
  /// By least squares.
  explicit Critic(std::span<const Moment> moments);

  double misses_but_for_luck(const Moment& moment) const;

  /// How many misses fewer than expected followed the moment, luck aside.
  double advantage(const Moment& moment) const;

 private:
  std::vector<double> weights_;
};

/// The weights that best fit, by their normal equations. `products` is square.
std::vector<double> solve(std::vector<double> products, const std::vector<double>& targets);

}  // namespace seabattle::general::tuning
