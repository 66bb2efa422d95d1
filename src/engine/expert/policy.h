#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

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

/// A policy is stored as all its numbers in order, in whole units of `kStoredUnit`.
inline constexpr std::size_t kNumbersInAPolicy = sizeof(Policy) / sizeof(float);
inline constexpr float kStoredUnit = 1.0F / 16;

/// `stored` must hold whole policies.
std::vector<Policy> unpacked(std::span<const std::int16_t> stored);

/// What training left in learned/policies.csv. Each has its own weaknesses, so the shooter draws
/// one for each game.
const std::vector<Policy>& learned_policies();

/// What the policy keeps through one game.
struct Temper {
  Temper() = default;
  explicit Temper(Random& random);

  /// Each cell's own addition to its score. Chance that is drawn afresh for each shot soon evens
  /// out, and would leave every game with much the same pattern of shots.
  PerCell<float> whims;
  PerCell<float> exposure;
};

/// Gives each option its chance, draws one, and adds the chances to the exposure. There must be
/// one.
Cell draw_shot(Choice& choice, const Policy& policy, Temper& temper, Random& random);

}  // namespace seabattle::expert
