#pragma once

#include <vector>

#include "tune/least_squares.h"
#include "tune/shooter_config.h"

namespace seabattle::tuning {

/// Learns to predict the misses left in a game, looking at the hidden fleet as the shooter cannot.
/// It only makes the shooter's lessons less noisy, and has no part in play.
class Critic {
 public:
  /// For each step that the policy chose, how many more misses followed than were predicted. It
  /// learns from the game too. The singles must have been drawn evenly.
  std::vector<double> regrets(const Target& target, const Outcome& outcome);

  /// Puts the games so far to use.
  void refit();

 private:
  static constexpr int kInputs = 22;
  using Inputs = std::array<float, kInputs>;

  static Inputs inputs_of(const Target& target, const Position& position);

  LeastSquares fit_{kInputs};
  std::vector<double> weights_ = std::vector<double>(kInputs);
};

}  // namespace seabattle::tuning
