#include "engine/expert/policy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace seabattle::expert {
namespace {

template <class Values>
float dot(const Values& a, const Values& b) {
  return std::inner_product(a.begin(), a.end(), b.begin(), 0.0F);
}

}  // namespace

void assign_chances(Choice& choice, const Policy& policy) {
  std::array<float, kFeatureCount> weights{};
  std::ranges::transform(policy, weights.begin(),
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

}  // namespace seabattle::expert
