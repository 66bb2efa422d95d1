#include "tune/learner.h"

#include <cmath>

namespace seabattle::tuning {
namespace {

constexpr int kBatchesToSettle = 3;  // The critics know nothing at first.

// The misses that a unit of entropy is worth. A policy that stopped trying things would stop
// learning, and where bred fleets thrive, chance is the one defence against those not yet bred.
constexpr double kCuriosity = 0.0005;
constexpr double kWariness = 0.025;

}  // namespace

Outcome Learner::play(const Target& target, std::uint64_t seed, double rate) {
  Outcome outcome = gunner_.play(target, seed);
  const std::vector<double> regrets =
      critics_[target.hideouts.empty() ? 0 : 1].regrets(target, outcome);
  for (std::size_t i = 0; i < regrets.size(); ++i) {
    const Step& step = outcome.steps[i];
    learn(step, regrets[i] - ((target.hideouts.empty() ? kWariness : kCuriosity) * step.rarity));
  }
  if (++games_ % kGamesInABatch == 0) update(games_ > kBatchesToSettle * kGamesInABatch ? rate : 0);
  return outcome;
}

void Learner::learn(const Step& step, double regret) {
  constexpr int kStepsForASample = 5;  // Their products are costly, and change slowly.
  constexpr float kNegligible = 1e-5F;
  const auto circumstances = values_of(step.circumstances);
  std::array<float, kWeights> surprises{};
  int weight = 0;
  for (int trait = 0; trait < expert::kTraitCount; ++trait) {
    const double gradient = (regret * step.surprise[trait]) + step.luck_gradient[trait];
    for (const float circumstance : circumstances) {
      const float surprise = step.surprise[trait] * circumstance;
      if (std::abs(surprise) > kNegligible) surprises[weight] = surprise;
      gradient_[weight++] += gradient * circumstance;
    }
  }
  if (++steps_ % kStepsForASample == 0) surprises_.add(surprises);
}

void Learner::update(double rate) {
  constexpr float kKept = 0.95F;
  constexpr double kDamping = 1e-3;
  for (double& gradient : gradient_) gradient /= steps_;
  const std::vector<double> costs = surprises_.solve(gradient_, kDamping);
  auto cost = costs.begin();
  for (auto& row : gunner_.policy) {
    for (float& weight : row) weight -= static_cast<float>(rate * *cost++);
  }
  surprises_.fade(kKept);
  for (Critic& critic : critics_) critic.refit();
  gradient_.assign(kWeights, 0);
  steps_ = 0;
}

}  // namespace seabattle::tuning
