#pragma once

#include <vector>

#include "tune/gunner.h"
#include "tune/least_squares.h"

namespace seabattle::tuning {

/// Learns to foretell the misses left in a game, looking at the hidden fleet as the shooter cannot.
/// It only makes the shooter's lessons less noisy, and has no part in play.
class Critic {
 public:
  /// For each step, how many more misses followed than were foretold. It learns from the game too.
  std::vector<double> regrets(const Target& target, const Outcome& outcome);

  /// Puts the games so far to use.
  void refit();

 private:
  static constexpr int kSigns = 22;
  using Signs = std::array<float, kSigns>;

  static Signs signs_of(const Target& target, const Position& position);

  LeastSquares fit_{kSigns};
  std::vector<double> products_ = std::vector<double>(kSigns);  ///< With the misses left, summed.
  double samples_ = 0;
  std::vector<double> weights_ = std::vector<double>(kSigns);
};

}  // namespace seabattle::tuning
