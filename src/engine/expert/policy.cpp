#include "engine/expert/policy.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace seabattle::expert {
namespace {

template <class Values>
float dot(const Values& a, const Values& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

void assign_chances(Choice& choice, const Policy& policy) {
  std::array<float, kFeatureCount> weights{};
  std::ranges::transform(policy.weights, weights.begin(),
                         [&](const auto& row) { return dot(row, values_of(choice.context)); });
  for (Option& option : choice.options) option.chance = dot(weights, values_of(option.features));
  const double best = std::ranges::max_element(choice.options, {}, &Option::chance)->chance;
  double total = 0;
  for (Option& option : choice.options) {
    option.chance = std::exp(static_cast<float>(option.chance - best));
    total += option.chance;
  }
  for (Option& option : choice.options) option.chance /= total;
}

}  // namespace

Policy unpacked(const StoredPolicy& stored) {
  std::array<float, std::tuple_size_v<StoredPolicy>> numbers{};
  std::ranges::transform(stored, numbers.begin(), [](std::int16_t units) {
    return static_cast<float>(units) * kStoredUnit;
  });
  return std::bit_cast<Policy>(numbers);
}

const Policy& learned_policy() {
  static constexpr auto kStored = std::to_array<std::int16_t>({
#include "engine/expert/learned/policy.csv"
  });
  static const Policy policy = unpacked(kStored);
  return policy;
}

Cell draw_shot(Choice& choice, const Policy& policy, PerCell<float>& exposure, Random& random) {
  assign_chances(choice, policy);
  std::vector<double> chances;
  chances.reserve(choice.options.size());
  for (const Option& option : choice.options) {
    chances.push_back(option.chance);
    exposure[option.cell] += static_cast<float>(option.chance);
  }
  return choice.options[random.weighted(chances)].cell;
}

}  // namespace seabattle::expert
