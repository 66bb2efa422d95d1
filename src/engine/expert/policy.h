#pragma once

#include <array>
#include <bit>

#include "engine/expert/features.h"

namespace seabattle::expert {

/// The members of `Features` or `Context`, in order.
template <class Floats>
constexpr auto values_of(const Floats& floats) {
  return std::bit_cast<std::array<float, sizeof(Floats) / sizeof(float)>>(floats);
}

inline constexpr int kFeatureCount = values_of(Features{}).size();
inline constexpr int kContextSize = values_of(Context{}).size();

/// How the shooter chooses: a weight for each feature and each term of the context. Their products
/// add up to a cell's score, and a cell is drawn in proportion to the exponential of that.
using Policy = std::array<std::array<float, kContextSize>, kFeatureCount>;

/// Gives each option its chance. There must be one.
void assign_chances(Choice& choice, const Policy& policy);

}  // namespace seabattle::expert
