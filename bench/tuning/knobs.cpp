#include "tuning/knobs.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <sstream>

#include "cli/usage.h"
#include "engine/expert/tuned_placer.h"
#include "engine/expert/tuned_shooter.h"

namespace seabattle::tuning {
namespace {

using expert::PlacerTuning;
using expert::ShooterTuning;

constexpr auto kShooterKnobs = std::to_array<Knob<ShooterTuning>>({
    {"crowding", &ShooterTuning::crowding, 0.15F},
    {"spread_prior", &ShooterTuning::spread_prior, 0.7F},
    {"inland_prior", &ShooterTuning::inland_prior, 0.7F},
    {"rim_prior", &ShooterTuning::rim_prior, 0.7F},
    {"loose_prior", &ShooterTuning::loose_prior, 0.7F},
    {"tight_prior", &ShooterTuning::tight_prior, 0.7F},
    {"tightest_prior", &ShooterTuning::tightest_prior, 0.7F},
    {"tightest_lure", &ShooterTuning::tightest_lure, 0.15F},
    {"spread_edge", &ShooterTuning::spread_edge, 0.06F},
    {"loose_edge", &ShooterTuning::loose_edge, 0.12F},
    {"loose_overlap", &ShooterTuning::loose_overlap, 0.15F},
    {"tight_edge", &ShooterTuning::tight_edge, 0.15F},
    {"tight_overlap", &ShooterTuning::tight_overlap, 0.25F},
    {"tight_single_edge", &ShooterTuning::tight_single_edge, 0.04F},
    {"tight_single_overlap", &ShooterTuning::tight_single_overlap, 0.04F},
    {"single_worth", &ShooterTuning::single_worth, 0.3F},
    {"single_worth_if_packed", &ShooterTuning::single_worth_if_packed, 0.4F},
    {"single_worth_if_tightest", &ShooterTuning::single_worth_if_tightest, 0.5F},
    {"two_worth", &ShooterTuning::two_worth, 0.25F},
    {"four_worth", &ShooterTuning::four_worth, 0.3F},
    {"sureness", &ShooterTuning::sureness, 0.6F},
    {"border", &ShooterTuning::border, 0.25F},
    {"border_per_single", &ShooterTuning::border_per_single, 0.07F},
    {"border_if_packed", &ShooterTuning::border_if_packed, 0.35F},
    {"border_if_tightest", &ShooterTuning::border_if_tightest, 0.8F},
    {"wound_border", &ShooterTuning::wound_border, 0.4F},
    {"clearance", &ShooterTuning::clearance, 0.018F},
    {"follow_up", &ShooterTuning::follow_up, 0.3F},
    {"open_sides", &ShooterTuning::open_sides, 0.035F},
    {"open_corners", &ShooterTuning::open_corners, 0.03F},
    {"parity", &ShooterTuning::parity, 0.05F},
    {"on_rim", &ShooterTuning::on_rim, 0.07F},
    {"on_rim_if_packed", &ShooterTuning::on_rim_if_packed, 0.1F},
    {"in_corner", &ShooterTuning::in_corner, 0.15F},
    {"in_corner_if_packed", &ShooterTuning::in_corner_if_packed, 0.25F},
    {"near_rim", &ShooterTuning::near_rim, 0.05F},
    {"near_rim_if_packed", &ShooterTuning::near_rim_if_packed, 0.08F},
    {"by_wreck", &ShooterTuning::by_wreck, 0.018F},
    {"by_wreck_if_packed", &ShooterTuning::by_wreck_if_packed, 0.025F},
    {"noise", &ShooterTuning::noise, 0.3F},
    {"noise_if_packed", &ShooterTuning::noise_if_packed, 0.3F},
    {"noise_if_tightest", &ShooterTuning::noise_if_tightest, 0.3F},
    {"finish", &ShooterTuning::finish, 0.4F},
    {"finish_if_packed", &ShooterTuning::finish_if_packed, 0.4F},
    {"finish_if_tightest", &ShooterTuning::finish_if_tightest, 0.6F},
    {"finish_in_line", &ShooterTuning::finish_in_line, 0.4F},
    {"finish_sureness", &ShooterTuning::finish_sureness, 0.6F},
    {"finish_clearance", &ShooterTuning::finish_clearance, 0.04F},
    {"finish_noise", &ShooterTuning::finish_noise, 0.5F},
    {"last_open_neighbours", &ShooterTuning::last_open_neighbours, 0.02F},
    {"last_on_rim", &ShooterTuning::last_on_rim, 0.08F},
    {"last_in_corner", &ShooterTuning::last_in_corner, 0.12F},
    {"last_near_rim", &ShooterTuning::last_near_rim, 0.06F},
    {"last_by_wreck", &ShooterTuning::last_by_wreck, 0.02F},
    {"last_by_single", &ShooterTuning::last_by_single, 0.025F},
    {"last_noise", &ShooterTuning::last_noise, 0.3F},
    {"last_noise_if_packed", &ShooterTuning::last_noise_if_packed, 0.3F},
});

constexpr auto kPlacerKnobs = std::to_array<Knob<PlacerTuning>>({
    {"tightest", &PlacerTuning::tightest, 0.8F},
    {"packing", &PlacerTuning::packing, 0.5F},
    {"lure", &PlacerTuning::lure, 0.3F},
    {"single_on_rim", &PlacerTuning::single_on_rim, 0.06F},
    {"single_in_corner", &PlacerTuning::single_in_corner, 0.15F},
    {"single_near_rim", &PlacerTuning::single_near_rim, 0.05F},
    {"single_by_zone", &PlacerTuning::single_by_zone, 0.02F},
    {"single_by_single", &PlacerTuning::single_by_single, 0.04F},
    {"late_single", &PlacerTuning::late_single, 1.0F},
    {"late_long", &PlacerTuning::late_long, 0.5F},
});

template <class Tuning>
std::string header(const Tuning& tuning, std::string_view command, std::string_view declaration) {
  std::string values;
  for (const Knob<Tuning>& knob : knobs_of(tuning)) {
    values += fmt::format("    .{} = {:.3f}F,\n", knob.name, tuning.*knob.value);
  }
  return fmt::format(
      "#pragma once\n\n// Written by `bench-expert {}`.\n\n#include \"engine/expert/tuning.h\"\n\n"
      "namespace seabattle::expert {{\n\ninline constexpr {}{{\n{}}};\n\n"
      "}}  // namespace seabattle::expert\n",
      command, declaration, values);
}

template <class Tuning>
Tuning read(Tuning tuning, const std::string& path) {
  if (path.empty()) return tuning;
  std::ifstream file(path);
  if (!file) throw cli::UsageError("cannot read " + path);
  for (std::string line; std::getline(file, line);) {
    std::istringstream words(line);
    std::string name;
    if (!(words >> name) || !name.starts_with('.')) continue;
    const auto knobs = knobs_of(tuning);
    const auto knob = std::ranges::find(knobs, name.substr(1), &Knob<Tuning>::name);
    char equals = 0;
    if (knob == knobs.end() || !(words >> equals >> tuning.*knob->value)) {
      throw cli::UsageError(fmt::format("{}: cannot use the line \"{}\"", path, line));
    }
  }
  return tuning;
}

}  // namespace

std::span<const Knob<ShooterTuning>> knobs_of(const ShooterTuning& /*tuning*/) {
  return kShooterKnobs;
}
std::span<const Knob<PlacerTuning>> knobs_of(const PlacerTuning& /*tuning*/) {
  return kPlacerKnobs;
}

std::string as_header(const ShooterTuning& tuning) {
  return header(tuning, "tune-shooter", "ShooterTuning kTunedShooter");
}
std::string as_header(const PlacerTuning& tuning) {
  return header(tuning, "tune-placer` and `tune-shelter", "PlacerTuning kTunedPlacer");
}

ShooterTuning read_shooter(const std::string& path) { return read(expert::kTunedShooter, path); }
PlacerTuning read_placer(const std::string& path) { return read(expert::kTunedPlacer, path); }

}  // namespace seabattle::tuning
