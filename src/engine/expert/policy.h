#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "engine/expert/features.h"

namespace seabattle::expert {

/// The numbers in `Features`, `Context` or `Policy`, in order.
template <class Floats>
constexpr auto values_of(const Floats& floats) {
  return std::bit_cast<std::array<float, sizeof(Floats) / sizeof(float)>>(floats);
}

inline constexpr int kFeatureCount = values_of(Features{}).size();
inline constexpr int kContextSize = values_of(Context{}).size();

/// What the shooter has learned about finding the long ships.
struct Policy {
  /// For each feature, a weight for each term of the context. Their products add up to a cell's
  /// score, and a cell is drawn in proportion to the exponential of that.
  std::array<std::array<float, kContextSize>, kFeatureCount> weights;

  PerKind wary_log_weights;  ///< What `Hypothesis::wary` thinks of each kind of place.

  friend bool operator==(const Policy&, const Policy&) = default;
};

/// A policy as it is stored: all its numbers in order, in whole units of `kStoredUnit`.
using StoredPolicy = std::array<std::int16_t, sizeof(Policy) / sizeof(float)>;
inline constexpr float kStoredUnit = 1.0F / 256;

Policy unpacked(const StoredPolicy& stored);

/// What training left in learned/policy.csv.
const Policy& learned_policy();

/// Gives each option its chance, draws one, and adds the chances to `exposure`. There must be one.
Cell draw_shot(Choice& choice, const Policy& policy, PerCell<float>& exposure, Random& random);

}  // namespace seabattle::expert
