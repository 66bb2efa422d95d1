#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/expert/policy.h"
#include "engine/expert/tuning.h"

namespace seabattle::tuning {

/// One constant that a tuner may turn.
template <class Tuning>
struct Knob {
  std::string_view name;
  float Tuning::* value;
  float step;  ///< A change that is worth about a tenth of a miss.
};

/// In the order of their declaration.
std::span<const Knob<expert::ShooterTuning>> knobs_of(const expert::ShooterTuning& tuning);
std::span<const Knob<expert::PlacerTuning>> knobs_of(const expert::PlacerTuning& tuning);

/// The placer's last knobs, which act only against a remembered enemy.
inline constexpr std::size_t kShelterKnobs = 2;

/// The text of tuned_shooter.h, tuned_placer.h or tuned_policy.h.
std::string as_header(const expert::ShooterTuning& tuning);
std::string as_header(const expert::PlacerTuning& tuning);
std::string as_header(const expert::Policy& policy);

/// The built-in values, changed by those in a file that `as_header` wrote, unless `path` is empty.
expert::ShooterTuning read_shooter(const std::string& path);
expert::PlacerTuning read_placer(const std::string& path);
expert::Policy read_policy(const std::string& path);

}  // namespace seabattle::tuning
