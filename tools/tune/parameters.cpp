#include "tune/parameters.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "command_line/usage.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_policy.h"
#include "engine/expert/tuned_shooter.h"

namespace seabattle::tuning {
namespace {

using expert::PlacerTuning;
using expert::ShooterTuning;

constexpr auto kShooterParameters = std::to_array<Parameter<ShooterTuning>>({
    {"crowding", &ShooterTuning::crowding, 0.15F},
    {"spread_prior", &ShooterTuning::spread_prior, 0.7F},
    {"inland_prior", &ShooterTuning::inland_prior, 0.7F},
    {"rim_prior", &ShooterTuning::rim_prior, 0.7F},
    {"loose_prior", &ShooterTuning::loose_prior, 0.7F},
    {"tight_prior", &ShooterTuning::tight_prior, 0.7F},
    {"tightest_prior", &ShooterTuning::tightest_prior, 0.7F},
    {"tightest_cost_weight", &ShooterTuning::tightest_cost_weight, 0.15F},
    {"spread_edge", &ShooterTuning::spread_edge, 0.06F},
    {"loose_edge", &ShooterTuning::loose_edge, 0.12F},
    {"loose_overlap", &ShooterTuning::loose_overlap, 0.15F},
    {"tight_edge", &ShooterTuning::tight_edge, 0.15F},
    {"tight_overlap", &ShooterTuning::tight_overlap, 0.25F},
    {"tight_single_edge", &ShooterTuning::tight_single_edge, 0.04F},
    {"tight_single_overlap", &ShooterTuning::tight_single_overlap, 0.04F},
});

constexpr auto kPlacerParameters = std::to_array<Parameter<PlacerTuning>>({
    {"tightest", &PlacerTuning::tightest, 0.8F},
    {"packing", &PlacerTuning::packing, 0.5F},
    {"cost_weight", &PlacerTuning::cost_weight, 0.3F},
    {"place_cost_weight", &PlacerTuning::place_cost_weight, 0.4F},
    {"single_on_rim", &PlacerTuning::single_on_rim, 0.15F},
    {"single_in_corner", &PlacerTuning::single_in_corner, 0.3F},
    {"single_near_rim", &PlacerTuning::single_near_rim, 0.12F},
    {"single_by_zone", &PlacerTuning::single_by_zone, 0.05F},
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

std::string as_header(const expert::Policy& policy) {
  std::string rows;
  for (const auto& row : policy) rows += fmt::format("    {{{:.3f}F}},\n", fmt::join(row, "F, "));
  return fmt::format(
      "#pragma once\n\n// Written by `bench-expert tune-policy`.\n\n"
      "#include \"engine/expert/policy.h\"\n\nnamespace seabattle::expert {{\n\n"
      "// clang-format off\ninline constexpr Policy kTunedPolicy{{{{\n{}}}}};\n// clang-format "
      "on\n\n"
      "}}  // namespace seabattle::expert\n",
      rows);
}

expert::Policy read_policy(const std::string& path) {
  expert::Policy policy = expert::kTunedPolicy;
  if (path.empty()) return policy;
  std::ifstream file = opened(path);
  std::stringstream numbers;
  for (std::string line; std::getline(file, line);) {
    if (!line.starts_with("    {")) continue;
    std::erase_if(line,
                  [](char c) { return std::string_view("{F,}").find(c) != std::string::npos; });
    numbers << line;
  }
  for (auto& row : policy) {
    for (float& weight : row) numbers >> weight;
  }
  if (!numbers || !numbers.eof()) {
    throw cli::UsageError(fmt::format("{}: a policy has {} rows of {} weights", path,
                                      expert::kFeatureCount, expert::kContextSize));
  }
  return policy;
}

ShooterTuning read_shooter(const std::string& path) { return read(expert::kTunedShooter, path); }
PlacerTuning read_placer(const std::string& path) { return read(expert::kTunedPlacer, path); }

}  // namespace seabattle::tuning
