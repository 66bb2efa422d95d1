#include "tune/learner.h"

#include <cmath>

namespace seabattle::tuning {
namespace {

constexpr int kBatchesToSettle = 3;  // The critics know nothing at first.

// The misses that a unit of entropy is worth. A policy that stopped trying things would stop
// learning, and where bred fleets thrive, chance is the one defence against those not yet bred.
constexpr double kEntropyBonus = 0.0005;
constexpr double kBredEntropyBonus = 0.025;

}  // namespace

Outcome Learner::play(const Target& target, std::uint64_t seed, double rate) {
  Outcome outcome = config_.play(target, seed);
  const std::vector<double> regrets =
      critics_[target.single_cells.empty() ? 0 : 1].regrets(target, outcome);
  for (std::size_t i = 0; i < regrets.size(); ++i) {
    const Step& step = outcome.steps[i];
    learn(step, regrets[i] - ((target.single_cells.empty() ? kBredEntropyBonus : kEntropyBonus) *
                              step.excess_surprisal));
  }
  ++games_;
  const bool settled = games_ > kBatchesToSettle * kGamesInABatch;
  if (games_ % kGamesInABatch == 0) update(settled ? rate : 0);
  return outcome;
}

void Learner::learn(const Step& step, double regret) {
  constexpr int kStepsForASample = 5;  // Their products are costly, and change slowly.
  constexpr float kNegligible = 1e-5F;
  const auto context = values_of(step.context);
  std::array<float, kWeights> scores{};
  int weight = 0;
  for (int feature = 0; feature < expert::kFeatureCount; ++feature) {
    const double gradient = (regret * step.score[feature]) + step.luck_gradient[feature];
    for (const float term : context) {
      const float score = step.score[feature] * term;
      if (std::abs(score) > kNegligible) scores[weight] = score;
      gradient_[weight] += gradient * term;
      ++weight;
    }
  }
  ++steps_;
  if (steps_ % kStepsForASample == 0) fisher_.add(scores);
}

void Learner::update(double rate) {
  constexpr float kKept = 0.95F;
  constexpr double kDamping = 1e-3;
  for (double& gradient : gradient_) gradient /= steps_;
  const std::vector<double> costs = fisher_.solve(gradient_, kDamping);
  auto cost = costs.begin();
  for (auto& row : config_.policy) {
    for (float& weight : row) weight -= static_cast<float>(rate * *cost++);
  }
  fisher_.decay(kKept);
  for (Critic& critic : critics_) critic.refit();
  gradient_.assign(kWeights, 0);
  steps_ = 0;
}

}  // namespace seabattle::tuning
