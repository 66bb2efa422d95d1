#pragma once

#include <span>
#include <string>
#include <string_view>

#include "engine/expert/policy.h"
#include "engine/expert/tuning.h"

namespace seabattle::tuning {

/// One constant that a tuner may change.
template <class Tuning>
struct Parameter {
  std::string_view name;
  float Tuning::* value;
  float step;  ///< A change that is just large enough to measure.
};

/// In the order of their declaration.
std::span<const Parameter<expert::ShooterTuning>> parameters_of(
    const expert::ShooterTuning& tuning);
std::span<const Parameter<expert::PlacerTuning>> parameters_of(const expert::PlacerTuning& tuning);

/// The placer's last parameters, which act only against a remembered enemy.
inline constexpr std::size_t kMemoryParameters = 2;

/// The text of tuned_shooter.h or tuned_placer.h.
std::string as_header(const expert::ShooterTuning& tuning);
std::string as_header(const expert::PlacerTuning& tuning);

/// The text of learned/policies.csv.
std::string as_text(std::span<const expert::Policy> policies);

/// The built-in values, changed by those in a file that those wrote, unless `path` is empty.
expert::ShooterTuning read_shooter(const std::string& path);
expert::PlacerTuning read_placer(const std::string& path);
std::vector<expert::Policy> read_policies(const std::string& path);

}  // namespace seabattle::tuning
