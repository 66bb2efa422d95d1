#include "engine/expert/policy.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace seabattle::expert {
namespace {

/// How far a whim moves a score, for each term of the context. Whims cost misses on average, so
/// they count only as far as the fleet looks to be made for this shooter. Training would learn to
/// do without them, because it meets each of its weaknesses only after the fact.
constexpr Context kCaprice{.always = 2, .packed = 30, .danger = 20, .wary = 30};

template <class Values>
float dot(const Values& a, const Values& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

void assign_chances(Choice& choice, const Policy& policy, const PerCell<float>& whims) {
  const float caprice = dot(values_of(kCaprice), values_of(choice.context));
  std::array<float, kFeatureCount> weights{};
  std::ranges::transform(policy.weights, weights.begin(),
                         [&](const auto& row) { return dot(row, values_of(choice.context)); });
  for (Option& option : choice.options) {
    option.chance = dot(weights, values_of(option.features)) + (caprice * whims[option.cell]);
  }
  const double best = std::ranges::max_element(choice.options, {}, &Option::chance)->chance;
  double total = 0;
  for (Option& option : choice.options) {
    option.chance = std::exp(static_cast<float>(option.chance - best));
    total += option.chance;
  }
  for (Option& option : choice.options) option.chance /= total;
}

}  // namespace

std::vector<Policy> unpacked(std::span<const std::int16_t> stored) {
  std::vector<Policy> policies;
  for (; !stored.empty(); stored = stored.subspan(kNumbersInAPolicy)) {
    std::array<float, kNumbersInAPolicy> numbers{};
    std::ranges::transform(
        stored.first<kNumbersInAPolicy>(), numbers.begin(),
        [](std::int16_t units) { return static_cast<float>(units) * kStoredUnit; });
    policies.push_back(std::bit_cast<Policy>(numbers));
  }
  return policies;
}

const std::vector<Policy>& learned_policies() {
  static constexpr auto kStored = std::to_array<std::int16_t>({
#include "engine/expert/learned/policies.csv"
  });
  static_assert(kStored.size() % kNumbersInAPolicy == 0);
  static const std::vector<Policy> policies = unpacked(kStored);
  return policies;
}

Temper::Temper(Random& random) {
  for (float& whim : whims) whim = random.triangular();
}

Cell draw_shot(Choice& choice, const Policy& policy, Temper& temper, Random& random) {
  assign_chances(choice, policy, temper.whims);
  std::vector<double> chances;
  chances.reserve(choice.options.size());
  for (const Option& option : choice.options) {
    chances.push_back(option.chance);
    temper.exposure[option.cell] += static_cast<float>(option.chance);
  }
  return choice.options[random.weighted(chances)].cell;
}

}  // namespace seabattle::expert
