#pragma once

#include "tune/critic.h"

namespace seabattle::tuning {

/// Improves a shooter's policy from its own games, by the natural policy gradient.
class Learner {
 public:
  static constexpr int kGamesInABatch = 400;

  explicit Learner(const ShooterConfig& config) : config_(config) {}

  const ShooterConfig& config() const { return config_; }

  /// Plays one game, and changes the policy after each batch. A cell that costs one miss more than
  /// the others then loses about `rate` from its score.
  Outcome play(const Target& target, std::uint64_t seed, double rate);

 private:
  static constexpr int kWeights = expert::kFeatureCount * expert::kContextSize;

  void learn(const Step& step, double regret);
  void update(double rate);

  ShooterConfig config_;
  std::array<Critic, 2> critics_;  ///< For fixed singles, and for those whose odds are known.
  LeastSquares fisher_{kWeights};  ///< Fisher's information: the mean products of the scores.
  std::vector<double> gradient_ = std::vector<double>(kWeights);
  int steps_ = 0;  ///< In `gradient_`.
  int games_ = 0;
};

}  // namespace seabattle::tuning
