// Natural policy gradient. The shooter picks among its cells at random, by their scores. Each round
// fits the shots' advantages to how their features differed from the usual, and adds that fit to
// the weights.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <cmath>

#include "base/mean.h"
#include "commands.h"
#include "critic.h"
#include "engine/general/placement.h"

namespace seabattle::general::tuning {
namespace {

constexpr int kRounds = 30;
constexpr double kTemperature = 0.7;
constexpr double kRate = 8;

/// The shots of one stage.
struct Lessons {
  std::vector<Moment> moments;
  std::vector<FeatureValues> departures;
};

struct Pick {
  Cell cell;
  FeatureValues departure;  ///< Its features, less the mean of those that might have been picked.
};

Pick pick_by_score(const Candidates& found, const Policy& policy, Random& random) {
  std::vector<double> chances;
  chances.reserve(found.cells.size());
  for (const auto& each : found.cells) chances.push_back(policy.score(found.stage, each.features));
  const double best = std::ranges::max(chances);
  for (double& chance : chances) chance = std::exp((chance - best) / kTemperature);
  const double total = std::accumulate(chances.begin(), chances.end(), 0.0);

  const auto& [cell, features] = found.cells[random.weighted(chances)];
  Pick pick{cell, features};
  for (std::size_t i = 0; i < chances.size(); ++i) {
    const auto share = static_cast<float>(chances[i] / total);
    for (int k = 0; k < kShotFeatures; ++k) pick.departure[k] -= share * found.cells[i].features[k];
  }
  return pick;
}

/// Gives the number of shots.
int play_and_note(const Fleet& fleet, const Policy& policy, Counter& counter, Random& random,
                  std::array<Lessons, kStages>& lessons) {
  std::vector<Moment> moments;
  std::vector<Lessons*> stages;
  for (Position known(fleet.rules()); !known.all_sunk();) {
    const Belief belief = quick_belief(known, counter).value();
    const Candidates found = candidates(belief, known.open(), fleet.rules());
    const Pick pick = pick_by_score(found, policy, random);
    stages.push_back(&lessons[static_cast<std::size_t>(found.stage)]);
    stages.back()->departures.push_back(pick.departure);
    moments.emplace_back(known, belief, fleet, pick.cell);
    known.record(pick.cell, fleet.answer(pick.cell, known.fired()));
  }
  sum_up(moments);
  for (std::size_t i = 0; i < moments.size(); ++i) stages[i]->moments.push_back(moments[i]);
  return static_cast<int>(moments.size());
}

void learn(const Lessons& lessons, FeatureValues& weights) {
  const Critic critic(lessons.moments);
  std::vector<double> products(std::size_t{kShotFeatures} * kShotFeatures);
  std::vector<double> targets(kShotFeatures);
  for (std::size_t shot = 0; shot < lessons.moments.size(); ++shot) {
    const FeatureValues& departure = lessons.departures[shot];
    const double advantage = critic.advantage(lessons.moments[shot]);
    for (int i = 0; i < kShotFeatures; ++i) {
      targets[i] += departure[i] * advantage;
      for (int j = 0; j < kShotFeatures; ++j) {
        products[(i * kShotFeatures) + j] += departure[i] * departure[j];
      }
    }
  }
  // Damped, since many features say nearly the same.
  for (int i = 0; i < kShotFeatures; ++i) {
    double& square = products[(i * kShotFeatures) + i];
    square = (1.003 * square) + 4;
  }
  const std::vector<double> step = solve(std::move(products), targets);
  for (int i = 0; i < kShotFeatures; ++i) weights[i] += static_cast<float>(kRate * step[i]);
}

void print_header(const Setup& setup, const Policy& policy) {
  fmt::print(
      "#pragma once\n\n// Written by `bench-rules tune-policy --rules {} --games {}`.\n\n"
      "#include \"engine/general/expert/policy.h\"\n\nnamespace seabattle::general {{\n\n"
      "// clang-format off\ninline constexpr Policy k{}Policy{{{{{{\n",
      setup.rules.name(), setup.games, setup.rules.touch() == Touch::any ? "Touching" : "Apart");
  for (const FeatureValues& stage : policy.weights) {
    fmt::print("    {{{:.2f}F}},\n", fmt::join(stage, "F, "));
  }
  fmt::print("}}}}}};\n// clang-format on\n\n}}  // namespace seabattle::general\n");
}

}  // namespace

void tune_policy(const Setup& setup) {
  Policy policy = setup.shooter.policy;
  Counter counter;
  Random random(setup.seed);
  for (int round = 1; round <= kRounds; ++round) {
    // Later rounds have smaller gains to find, and get more games.
    const int games = std::max(2, setup.games / (kRounds * (kRounds + 11) / 2) * (round + 5));
    std::array<Lessons, kStages> lessons;
    Mean shots;
    for (int game = 0; game < games; ++game) {
      shots.add(
          play_and_note(uniform_fleet(setup.rules, random), policy, counter, random, lessons));
    }
    for (int stage = 0; stage < kStages; ++stage) learn(lessons[stage], policy.weights[stage]);
    fmt::print(stderr, "Round {}: {:.2f} ± {:.2f} shots\n", round, shots.value(), shots.margin());
  }
  print_header(setup, policy);
}

}  // namespace seabattle::general::tuning
