// Trains each policy of the shooter's mixture on, in turn. A policy that answers the latest hiders
// forgets some earlier ones, so none is safe alone. The hiders therefore play the whole mixture
// too, and the pupil learns most about the fleets that those find hard. They stay from one pupil to
// the next, because new ones need tens of thousands of games to become dangerous.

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

// The misses that a unit of entropy is worth. A policy that stopped trying things would stop
// learning, and where bred fleets thrive, chance is the one defence against those not yet bred.
constexpr double kTemperature = 0.0005;
constexpr double kBredTemperature = 0.02;

class Training {
 public:
  explicit Training(const Setup& setup)
      : random_(setup.seed),
        mixture_(setup.shooter),
        pupil_(setup.shooter),
        fleets_(setup, random_) {}

  const std::vector<expert::Policy>& policies() const { return mixture_.policies; }
  std::string progress() { return fleets_.progress(); }

  /// The learning rate falls from `rate` to nothing.
  void train(int index, int games, double rate) {
    constexpr int kGamesBehindWary = 25'000;
    expert::Policy& stored = mixture_.policies[index];
    pupil_.policies = {stored};
    learner_.take_up(stored);
    WaryFit wary(mixture_.tuning, stored.wary_log_weights, kGamesBehindWary);
    const int updates = std::max(games / (kGamesInABatch * kBatchesPerUpdate), 1);
    for (int update = 1; update <= updates; ++update) {
      for (int batch = 0; batch < kBatchesPerUpdate; ++batch) play_batch(wary);
      learner_.update(rate * (updates - update) / updates);
      pupil_.policies = {{learner_.policy().weights, wary.refit()}};
    }
    stored = pupil_.policies.front();
  }

 private:
  void play_batch(WaryFit& wary) {
    const std::vector<TrainingFleets::Draw> draws = fleets_.draw_batch(kGamesInABatch, random_);
    const auto is_pupils = [&](int game) { return !draws[game].hider || game % 2 == 0; };
    std::vector<std::optional<Target>> targets(draws.size());
    std::vector<Outcome> outcomes(draws.size());
    in_parallel(kGamesInABatch, [&](int /*shard*/, int game) {
      targets[game] = fleets_.target_of(draws[game]);
      outcomes[game] = (is_pupils(game) ? pupil_ : mixture_).play(*targets[game], draws[game].seed);
    });
    for (int game = 0; game < kGamesInABatch; ++game) {
      const bool bred = draws[game].is_bred();
      if (is_pupils(game)) {
        learner_.study(*targets[game], outcomes[game], bred ? kBredTemperature : kTemperature);
      }
      fleets_.report(draws[game], *targets[game], outcomes[game]);
      if (bred) wary.add(targets[game]->fleet);
    }
  }

  Random random_;
  ShooterConfig mixture_;
  ShooterConfig pupil_;
  TrainingFleets fleets_;
  Learner learner_;
};

}  // namespace

void tune_policy(const Setup& setup) {
  constexpr double kRateScale = 1000;  // So that one `--rate` suits every tuner.
  Training training(setup);
  // One that has met a single source of fleets has no place in the mixture, and is printed alone.
  const int pupils = setup.only.empty() ? static_cast<int>(setup.shooter.policies.size()) : 1;
  for (int pupil = 0; pupil < pupils; ++pupil) {
    training.train(pupil, setup.games / pupils, kRateScale * setup.rate);
    fmt::print(stderr, "Policy {} of {}:{}\n", pupil + 1, pupils, training.progress());
  }
  fmt::print("{}", as_text(std::span(training.policies()).first(pupils)));
}

}  // namespace seabattle::tuning
