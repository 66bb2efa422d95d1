#pragma once

#include <array>
#include <bit>

#include "engine/expert/traits.h"

namespace seabattle::expert {

/// The members of `Traits` or `Circumstances`, in order.
template <class Floats>
constexpr auto values_of(const Floats& floats) {
  return std::bit_cast<std::array<float, sizeof(Floats) / sizeof(float)>>(floats);
}

inline constexpr int kTraitCount = values_of(Traits{}).size();
inline constexpr int kCircumstanceCount = values_of(Circumstances{}).size();

/// How the shooter chooses: a weight for each trait in each circumstance. Their products add up to
/// a cell's score, and a cell is drawn in proportion to the exponential of that.
using Policy = std::array<std::array<float, kCircumstanceCount>, kTraitCount>;

/// Gives each option its chance. There must be one.
void weigh(Choice& choice, const Policy& policy);

}  // namespace seabattle::expert
