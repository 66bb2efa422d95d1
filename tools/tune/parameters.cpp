#include "tune/parameters.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <fstream>
#include <limits>
#include <sstream>

#include "command_line/usage.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_shooter.h"

namespace seabattle::tuning {
namespace {

using expert::PlacerTuning;
using expert::ShooterTuning;

// The priors and the waste say which fleets matter most, so they are chosen and not fitted.
constexpr auto kShooterParameters = std::to_array<Parameter<ShooterTuning>>({
    {"crowding", &ShooterTuning::crowding, 0.1F},
    {"spread_prior", &ShooterTuning::spread_prior, 0},
    {"inland_prior", &ShooterTuning::inland_prior, 0},
    {"rim_prior", &ShooterTuning::rim_prior, 0},
    {"wary_prior", &ShooterTuning::wary_prior, 0},
    {"tight_prior", &ShooterTuning::tight_prior, 0},
    {"tightest_prior", &ShooterTuning::tightest_prior, 0},
    {"spread_edge", &ShooterTuning::spread_edge, 0.05F},
    {"spread_overlap", &ShooterTuning::spread_overlap, 0.08F},
    {"spread_single_edge", &ShooterTuning::spread_single_edge, 0.05F},
    {"wary_overlap", &ShooterTuning::wary_overlap, 0.1F},
    {"wary_waste", &ShooterTuning::wary_waste, 0},
    {"tight_edge", &ShooterTuning::tight_edge, 0.1F},
    {"tight_overlap", &ShooterTuning::tight_overlap, 0.1F},
    {"tight_waste", &ShooterTuning::tight_waste, 0},
});

constexpr auto kPlacerParameters = std::to_array<Parameter<PlacerTuning>>({
    {"tightest", &PlacerTuning::tightest, 0.8F},
    {"packing", &PlacerTuning::packing, 0.5F},
    {"cost_weight", &PlacerTuning::cost_weight, 0.3F},
    {"place_cost_weight", &PlacerTuning::place_cost_weight, 0.4F},
    {"late_single", &PlacerTuning::late_single, 1.0F},
    {"late_long", &PlacerTuning::late_long, 0.5F},
});

template <class Tuning>
std::string header(const Tuning& tuning, std::string_view command, std::string_view declaration) {
  std::string values;
  for (const Parameter<Tuning>& parameter : parameters_of(tuning)) {
    values += fmt::format("    .{} = {:.3f}F,\n", parameter.name, tuning.*parameter.value);
  }
  return fmt::format(
      "#pragma once\n\n// Written by `bench-expert {}`.\n\n#include \"engine/expert/tuning.h\"\n\n"
      "namespace seabattle::expert {{\n\ninline constexpr {}{{\n{}}};\n\n"
      "}}  // namespace seabattle::expert\n",
      command, declaration, values);
}

std::ifstream opened(const std::string& path) {
  std::ifstream file(path);
  if (!file) throw cli::UsageError("cannot read " + path);
  return file;
}

template <class Tuning>
Tuning read(Tuning tuning, const std::string& path) {
  if (path.empty()) return tuning;
  std::ifstream file = opened(path);
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string name;
    if (!(words >> name) || !name.starts_with('.')) continue;
    const auto parameters = parameters_of(tuning);
    const auto parameter = std::ranges::find(parameters, name.substr(1), &Parameter<Tuning>::name);
    char equals = 0;
    if (parameter == parameters.end() || !(words >> equals >> tuning.*parameter->value)) {
      throw cli::UsageError(fmt::format("{}: cannot use the line \"{}\"", path, line));
    }
  }
  return tuning;
}

}  // namespace

std::span<const Parameter<ShooterTuning>> parameters_of(const ShooterTuning& /*tuning*/) {
  return kShooterParameters;
}
std::span<const Parameter<PlacerTuning>> parameters_of(const PlacerTuning& /*tuning*/) {
  return kPlacerParameters;
}

std::string as_header(const ShooterTuning& tuning) {
  return header(tuning, "tune-shooter", "ShooterTuning kTunedShooter");
}
std::string as_header(const PlacerTuning& tuning) {
  return header(tuning, "tune-placer` and `tune-memory", "PlacerTuning kTunedPlacer");
}

std::string as_text(std::span<const expert::Policy> policies) {
  constexpr std::size_t kInALine = expert::kContextSize;
  constexpr long kMost = std::numeric_limits<std::int16_t>::max();
  std::string text;
  for (const expert::Policy& policy : policies) {
    if (!text.empty()) text += '\n';
    const auto weights = expert::values_of(policy);
    for (std::size_t i = 0; i < weights.size(); ++i) {
      const long units = std::clamp(std::lround(weights[i] / expert::kStoredUnit), -kMost, kMost);
      const bool ends_line = (i + 1) % kInALine == 0 || i + 1 == weights.size();
      text += fmt::format("{},{}", units, ends_line ? "\n" : "");
    }
  }
  return text;
}

std::vector<expert::Policy> read_policies(const std::string& path) {
  if (path.empty()) return expert::learned_policies();
  std::ifstream file = opened(path);
  std::vector<std::int16_t> stored;
  char comma = 0;
  for (std::int16_t weight = 0; file >> weight >> comma;) stored.push_back(weight);
  if (!file.eof() || stored.empty() || stored.size() % expert::kNumbersInAPolicy != 0) {
    throw cli::UsageError(
        fmt::format("{}: each policy has {} weights", path, expert::kNumbersInAPolicy));
  }
  return expert::unpacked(stored);
}

ShooterTuning read_shooter(const std::string& path) { return read(expert::kTunedShooter, path); }
PlacerTuning read_placer(const std::string& path) { return read(expert::kTunedPlacer, path); }

}  // namespace seabattle::tuning
