// Trains the oldest policy of the shooter's mixture on. A policy that answers the latest hiders
// forgets some earlier ones, so none is safe alone. The hiders therefore play the whole mixture
// too, and the pupil learns most about the fleets that those find hard.

#include <fmt/format.h>

#include <algorithm>

#include "tune/commands.h"
#include "tune/in_parallel.h"
#include "tune/learner.h"
#include "tune/parameters.h"
#include "tune/training_fleets.h"
#include "tune/wary_fit.h"

namespace seabattle::tuning {
namespace {

constexpr int kGamesInABatch = Adversary::kHiders;
constexpr int kBatchesPerUpdate = 6;
constexpr int kReports = 5;
constexpr std::size_t kMostPolicies = 8;

// The misses that a unit of entropy is worth. A policy that stopped trying things would stop
// learning, and where bred fleets thrive, chance is the one defence against those not yet bred.
constexpr double kTemperature = 0.0005;
constexpr double kBredTemperature = 0.02;

class Training {
 public:
  explicit Training(const Setup& setup)
      : random_(setup.seed),
        elders_(setup.shooter),
        pupil_(setup.shooter),
        fleets_(setup, random_),
        learner_(elders_.policies.front()),
        wary_(elders_.tuning, elders_.policies.front().wary_log_weights, kGamesBehindWary) {
    pupil_.policies = {elders_.policies.front()};
  }

  const expert::Policy& policy() const { return pupil_.policies.front(); }
  std::string progress() { return fleets_.progress(); }

  void play_batch() {
    const std::vector<TrainingFleets::Draw> draws = fleets_.draw_batch(kGamesInABatch, random_);
    const auto is_pupils = [&](int game) { return !draws[game].hider || game % 2 == 0; };
    std::vector<std::optional<Target>> targets(draws.size());
    std::vector<Outcome> outcomes(draws.size());
    in_parallel(kGamesInABatch, [&](int /*shard*/, int game) {
      targets[game] = fleets_.target_of(draws[game]);
      outcomes[game] = (is_pupils(game) ? pupil_ : elders_).play(*targets[game], draws[game].seed);
    });
    for (int game = 0; game < kGamesInABatch; ++game) {
      const bool bred = draws[game].hider.has_value();
      if (is_pupils(game)) {
        learner_.study(*targets[game], outcomes[game], bred ? kBredTemperature : kTemperature);
      }
      fleets_.report(draws[game], targets[game]->fleet, outcomes[game]);
      if (bred) wary_.add(targets[game]->fleet);
    }
  }

  void update(double rate) {
    learner_.update(rate);
    pupil_.policies = {{learner_.policy().weights, wary_.refit()}};
  }

 private:
  static constexpr int kGamesBehindWary = 25'000;

  Random random_;
  ShooterConfig elders_;
  ShooterConfig pupil_;
  TrainingFleets fleets_;
  Learner learner_;
  WaryFit wary_;
};

}  // namespace

void tune_policy(const Setup& setup) {
  constexpr int kGamesPerUpdate = kGamesInABatch * kBatchesPerUpdate;
  constexpr double kRateScale = 1000;  // So that one `--rate` suits every tuner.
  Training training(setup);
  const int updates = std::max(setup.games / kGamesPerUpdate, 1);
  for (int update = 1; update <= updates; ++update) {
    for (int batch = 0; batch < kBatchesPerUpdate; ++batch) training.play_batch();
    training.update(kRateScale * setup.rate * (updates - update) / updates);
    if (update % std::max(updates / kReports, 1) == 0) {
      fmt::print(stderr, "{} games:{}\n", update * kGamesPerUpdate, training.progress());
    }
  }
  // One that has met a single source of fleets has no place in the mixture.
  auto policies = setup.only.empty() ? setup.shooter.policies : std::vector<expert::Policy>();
  policies.push_back(training.policy());
  fmt::print("{}", as_text(std::span(policies).last(std::min(policies.size(), kMostPolicies))));
}

}  // namespace seabattle::tuning
