#include "tune/wary_fit.h"

#include <cmath>

#include "engine/expert/mean_field.h"

namespace seabattle::tuning {

using expert::kind_of;
using expert::PerKind;

WaryFit::WaryFit(const expert::ShooterTuning& tuning, const PerKind& log_weights, int games)
    : tuning_(tuning),
      log_weights_(log_weights),
      mean_ships_(expected_ships()),
      share_(1 / static_cast<float>(games)) {}

PerKind WaryFit::expected_ships() const {
  const expert::MeanField field(expert::HypothesisWeights(tuning_, log_weights_, kEvenWeights),
                                tuning_.crowding);
  PerKind ships{};
  for (const expert::MeanField::Place& place : field.places()) {
    ships[kind_of(place.ship)] += place.chance[expert::Hypothesis::wary];
  }
  return ships;
}

void WaryFit::add(const Fleet& fleet) {
  for (float& mean : mean_ships_) mean *= 1 - share_;
  for (const Ship ship : fleet.ships()) mean_ships_[kind_of(ship)] += share_;
}

const PerKind& WaryFit::refit() {
  constexpr float kStep = 0.3F;
  constexpr float kSmall = 1e-3F;
  const PerKind expected = expected_ships();
  // The singles are drawn evenly, and their kinds come first.
  for (int kind = kind_of(Ship::of_length(2).front()); kind < expert::kPlaceKinds; ++kind) {
    log_weights_[kind] +=
        kStep * std::log((mean_ships_[kind] + kSmall) / (expected[kind] + kSmall));
    log_weights_[kind] *= 1 - kSmall;
  }
  return log_weights_;
}

}  // namespace seabattle::tuning
