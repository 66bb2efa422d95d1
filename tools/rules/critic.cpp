#include "critic.h"

#include <Eigen/Cholesky>
#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::general::tuning {
namespace {

constexpr int kInputs = Moment::kLucks + Moment::kSigns;

/// The mean of the largest of some times, each even between 0 and its limit.
float mean_longest(std::vector<double> limits) {
  std::ranges::sort(limits);
  double mean = 0;
  double from = 0;
  for (auto limit = limits.begin(); limit != limits.end(); from = *limit, ++limit) {
    const auto power = static_cast<double>(limits.end() - limit) + 1;
    const double product = std::accumulate(limit, limits.end(), 1.0, std::multiplies{});
    mean += *limit - from - ((std::pow(*limit, power) - std::pow(from, power)) / power / product);
  }
  return static_cast<float>(mean);
}

/// The hunt for the unfound ships of one length.
struct Hunt {
  Hunt(const Belief& belief, int length, Cell shot) {
    PerCell<float> chances;
    for (const auto& [ship, its_chance, wounded] : belief.places) {
      if (wounded || ship.length() != length) continue;
      ships += its_chance;
      for (int i = 0; i < length; ++i) chances[ship[i]] += its_chance;
    }
    if (ships == 0) return;
    double squares = 0;
    double cubes = 0;
    for (const double each : chances) {
      squares += each * each;
      cubes += each * each * each;
    }
    chance = chances[shot];
    shots = std::max(ships * squares / (cubes + 1e-30), 1.0);
  }

  float ships = 0;
  float chance = 0;
  double shots = 1;  ///< About how many cover all of one ship's places.
};

/// `expected` has the shots of each ship that is thought to be unfound. 0 is the length of no ship.
std::array<float, Moment::kLucks> luck_of_hunt(const std::vector<Hunt>& hunts,
                                               const std::vector<double>& expected,
                                               int found_length) {
  const float hunt = mean_longest(expected);
  std::array<float, Moment::kLucks> luck{};
  for (int length = 1; length <= std::ssize(hunts); ++length) {
    const float surprise = (length == found_length ? 1.0F : 0.0F) - hunts[length - 1].chance;
    if (surprise == 0) continue;
    std::vector<double> others = expected;
    const auto own = std::ranges::find(others, hunts[length - 1].shots);
    if (own != others.end()) others.erase(own);
    const float saved = hunt - mean_longest(others);
    const float is_short = length == 2 ? 1 : 0;
    const std::array prices{1.0F, saved,   others.empty() ? saved : 0, is_short * saved,
                            hunt, is_short};
    for (std::size_t i = 0; i < prices.size(); ++i) luck[i] += surprise * prices[i];
  }
  return luck;
}

std::array<double, kInputs> inputs_of(const Moment& moment) {
  std::array<double, kInputs> inputs{};
  std::ranges::copy(moment.signs, std::ranges::copy(moment.luck, inputs.begin()).out);
  return inputs;
}

}  // namespace

Moment::Moment(const Position& known, const Belief& belief, const Fleet& fleet, Cell shot)
    : misses(fleet.cells().contains(shot) ? 0 : 1) {
  // Luck may use only what the shooter knew. The signs may use the truth too.
  std::vector<Hunt> hunts;
  std::vector<double> expected;
  for (int length = 1; length <= std::ranges::max(fleet.rules().ships()); ++length) {
    hunts.emplace_back(belief, length, shot);
    expected.insert(expected.end(), std::lround(hunts.back().ships), hunts.back().shots);
  }
  const float hunt = mean_longest(expected);

  std::vector<double> real;
  int found_length = 0;
  float wounded = 0;
  for (const Ship ship : fleet.ships()) {
    if (ship.cells().meets(known.struck())) {
      wounded += known.struck().contains(ship.cells()) ? 0.0F : 1.0F;
      continue;
    }
    real.push_back(hunts[ship.length() - 1].shots);
    if (ship.covers(shot)) found_length = ship.length();
  }

  luck = luck_of_hunt(hunts, expected, found_length);

  float chance = 0;
  float certainty = 0;
  for (const Belief::Place& place : belief.places) {
    if (!place.wounded) continue;
    certainty += place.chance * place.chance;
    if (place.ship.covers(shot)) chance += place.chance;
  }
  const float surprise = (misses == 0 && found_length == 0 ? 1.0F : 0.0F) - chance;
  luck[kLucks - 2] = surprise;
  luck[kLucks - 1] = surprise * chance;

  signs = {1,
           mean_longest(real),
           hunt,
           hunt * hunt / 20,
           static_cast<float>(real.size()),
           wounded,
           certainty,
           expected.empty() ? 0 : static_cast<float>(expected.front()),
           static_cast<float>(known.misses().size())};
}

void sum_up(std::span<Moment> game) {
  for (std::size_t i = game.size() - 1; i > 0; --i) {
    game[i - 1].misses += game[i].misses;
    for (int k = 0; k < Moment::kLucks; ++k) game[i - 1].luck[k] += game[i].luck[k];
  }
}

Critic::Critic(std::span<const Moment> moments) {
  std::vector<double> products(std::size_t{kInputs} * kInputs);
  std::vector<double> targets(kInputs);
  for (const Moment& moment : moments) {
    const std::array<double, kInputs> inputs = inputs_of(moment);
    for (int i = 0; i < kInputs; ++i) {
      targets[i] += inputs[i] * moment.misses;
      for (int j = 0; j < kInputs; ++j) products[(i * kInputs) + j] += inputs[i] * inputs[j];
    }
  }
  // An input that never varies would leave its weight undefined.
  for (int i = 0; i < kInputs; ++i) products[(i * kInputs) + i] += 1e-3;
  weights_ = solve(std::move(products), targets);
}

double Critic::misses_but_for_luck(const Moment& moment) const {
  return moment.misses -
         std::inner_product(moment.luck.begin(), moment.luck.end(), weights_.begin(), 0.0);
}

double Critic::advantage(const Moment& moment) const {
  const std::array<double, kInputs> inputs = inputs_of(moment);
  return std::inner_product(inputs.begin(), inputs.end(), weights_.begin(), 0.0) - moment.misses;
}

std::vector<double> solve(std::vector<double> products, const std::vector<double>& targets) {
  const auto size = std::ssize(targets);
  std::vector<double> weights(targets.size());
  Eigen::VectorXd::Map(weights.data(), size) =
      Eigen::MatrixXd::Map(products.data(), size, size)
          .llt()
          .solve(Eigen::VectorXd::Map(targets.data(), size));
  return weights;
}

}  // namespace seabattle::general::tuning
