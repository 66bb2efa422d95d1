#include "tune/learner.h"

#include <algorithm>
#include <cmath>

namespace seabattle::tuning {

void Learner::study(const Target& target, const Outcome& outcome, double temperature) {
  const std::vector<double> regrets = critic_.regrets(target, outcome);
  for (std::size_t i = 0; i < regrets.size(); ++i) {
    if (outcome.steps[i].choice.options.size() > 1)
      learn(outcome.steps[i], regrets[i], temperature);
  }
}

void Learner::learn(const Step& step, double regret, double temperature) {
  constexpr int kStepsForASample = 10;  // Their products are costly, and change slowly.
  constexpr float kNegligible = 1e-5F;
  // The features of the cell chosen, less those of the average choice.
  std::array<float, expert::kFeatureCount> score_of{};
  for (const expert::Option& option : step.choice.options) {
    const double share = (option.cell == step.shot ? 1 : 0) - option.chance;
    if (std::abs(share) < kNegligible) continue;
    regret += temperature * share * std::log(option.chance);
    const auto features = values_of(option.features);
    for (int i = 0; i < expert::kFeatureCount; ++i)
      score_of[i] += static_cast<float>(share) * features[i];
  }

  const auto context = values_of(step.choice.context);
  std::array<float, kWeights> scores{};
  int weight = 0;
  for (int feature = 0; feature < expert::kFeatureCount; ++feature) {
    const double gradient = regret * score_of[feature];
    for (const float term : context) {
      const float score = score_of[feature] * term;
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
  constexpr int kUpdatesToSettle = 3;  // The critic knows nothing at first.
  ++updates_;
  if (updates_ <= kUpdatesToSettle) rate = 0;
  for (double& gradient : gradient_) gradient /= std::max(steps_, 1);
  const std::vector<double> costs = fisher_.solve(gradient_, kDamping);
  auto cost = costs.begin();
  for (auto& row : policy_.weights) {
    for (float& weight : row) weight -= static_cast<float>(rate * *cost++);
  }
  fisher_.decay(kKept);
  critic_.refit();
  gradient_.assign(kWeights, 0);
  steps_ = 0;
}

}  // namespace seabattle::tuning
