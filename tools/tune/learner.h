#pragma once

#include "tune/critic.h"

namespace seabattle::tuning {

/// Improves a shooter's policy from its own games, by the natural policy gradient.
class Learner {
 public:
  const expert::Policy& policy() const { return policy_; }

  /// Begins to improve this policy. What earlier ones taught it of the game still holds.
  void take_up(const expert::Policy& policy) { policy_ = policy; }

  /// Notes what a game with that policy teaches. A unit of entropy is worth `temperature` misses.
  void study(const Target& target, const Outcome& outcome, double temperature);

  /// Changes the policy by the games since the last call. A cell that costs one miss more than the
  /// others loses about `rate` from its score.
  void update(double rate);

 private:
  static constexpr int kWeights = expert::kFeatureCount * expert::kContextSize;

  void learn(const Step& step, double regret, double temperature);

  expert::Policy policy_{};
  Critic critic_;
  LeastSquares fisher_{kWeights};  ///< Fisher's information: the mean products of the scores.
  std::vector<double> gradient_ = std::vector<double>(kWeights);
  int steps_ = 0;  ///< In `gradient_`.
  int updates_ = 0;
};

}  // namespace seabattle::tuning
